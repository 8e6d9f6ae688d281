import { execFile } from 'node:child_process';
import { cp, mkdir, symlink, writeFile } from 'node:fs/promises';
import { delimiter, join, relative } from 'node:path';
import { promisify } from 'node:util';

export const CHECKOUT = process.cwd();

/** A user's shell: without the checkout's tools on the PATH, and without what npm and Vitest set for their children. */
const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name]) => !/^(npm_(package|lifecycle)_|npm_config_(local_prefix|ignore_scripts)|NODE_ENV)/.test(name))
    .map(([name, value]) => {
      const outside = (folder: string) => !/node_modules[\\/]\.bin$/.test(folder);
      return [name, /^path$/i.test(name) ? value.split(delimiter).filter(outside).join(delimiter) : value];
    }),
);

/** Gives what the program printed. */
export async function run(folder: string, program: string, args: string[], input = '') {
  // On Windows, npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && program === 'npm';
  const running = promisify(execFile)(program, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: folder,
    env: ENVIRONMENT,
    shell,
  });
  running.child.stdin.end(input || undefined);
  try {
    return (await running).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

function npm(folder: string, ...args: string[]) {
  return run(folder, 'npm', [...args, '--prefer-offline', '--no-audit', '--no-fund']);
}

/** The working files, changes included, so that nothing is ever built in the checkout itself. */
export async function copyCheckout(folder: string) {
  const unwanted = /(^|[\\/])(\.git|node_modules)$|^(dist|dist-static|screenshots|reports|\.stryker-tmp)$/;
  await cp(CHECKOUT, folder, { recursive: true, filter: (path) => !unwanted.test(relative(CHECKOUT, path)) });
  await symlink(join(CHECKOUT, 'node_modules'), join(folder, 'node_modules'), 'junction');
}

/** Gives the tarball's path. */
export async function pack(folder: string) {
  return join(folder, (await npm(folder, 'pack')).trim().split('\n').at(-1));
}

/** Installs the package as a new project's one dependency. */
export async function install(project: string, source: string) {
  await mkdir(project);
  await writeFile(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await npm(project, 'install', source);
}
