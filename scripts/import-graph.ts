import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';

const SOURCE = new URL('../src/', import.meta.url);

export interface Import {
  /** A path under src/, or the name of a package or of a module of Node's. */
  readonly target: string;
  readonly kind: 'file' | 'package' | 'node';
  readonly typeOnly: boolean;
  readonly lazy?: boolean;
}

export interface Module {
  /** Under src/, with forward slashes. */
  readonly path: string;
  readonly imports: readonly Import[];
  readonly identifiers: ReadonlySet<string>;
}

function importOf(from: string, specifier: string, typeOnly = false): Import {
  if (specifier.startsWith('.')) return { target: posix.join(posix.dirname(from), specifier), kind: 'file', typeOnly };
  if (isBuiltin(specifier)) return { target: specifier, kind: 'node', typeOnly };
  return { target: specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/'), kind: 'package', typeOnly };
}

export function readModule(path: string, text: string): Module {
  const imports: Import[] = [];
  const identifiers = new Set<string>();
  const add = (specifier: string, typeOnly?: boolean): void => void imports.push(importOf(path, specifier, typeOnly));
  if (path.endsWith('.css')) {
    for (const [, specifier = ''] of text.matchAll(/(?:url\(|@import )["']([^"']+)/g)) add(specifier);
    return { path, imports, identifiers };
  }
  const { program, errors } = parseSync(path, text);
  if (errors[0]) throw new Error(`${path}: ${errors[0].message}`);
  new Visitor({
    ImportDeclaration: ({ source, importKind }) => add(source.value, importKind === 'type'),
    ExportAllDeclaration: ({ source, exportKind }) => add(source.value, exportKind === 'type'),
    ExportNamedDeclaration: ({ source, exportKind }) => source && add(source.value, exportKind === 'type'),
    TSImportType: ({ source }) => add(source.value, true),
    ImportExpression: ({ source }) => {
      if (source.type === 'Literal') imports.push({ ...importOf(path, String(source.value)), lazy: true });
      if (source.type === 'TemplateLiteral') add(source.quasis.map(({ value }) => value.raw).join('*'));
    },
    CallExpression: ({ callee, arguments: [source] }) => {
      if (callee.type === 'Identifier' && callee.name === 'require' && source?.type === 'Literal')
        imports.push({ ...importOf(path, String(source.value)), lazy: true });
    },
    Identifier: ({ name }) => void identifiers.add(name),
  }).visit(program);
  return { path, imports, identifiers };
}

/** Every module under src/ but the tests. */
export function sourceModules(): Module[] {
  return readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.(tsx?|css)$/.test(path) && !/\.test\.tsx?$/.test(path))
    .map((path) => readModule(path, readFileSync(new URL(path, SOURCE), 'utf8')));
}

/** The modules that are reached from those under these paths, by the imports that `follows` lets through. */
export function modulesReachedFrom(starts: readonly string[], follows: (link: Import) => boolean): Module[] {
  const stem = (path: string): string => path.replace(/\.[jt]sx?$/, '');
  const modules = new Map(sourceModules().map((module) => [stem(module.path), module]));
  const reached = new Set([...modules.values()].filter(({ path }) => starts.some((start) => path.startsWith(start))));
  for (const { imports } of reached) {
    for (const { target } of imports.filter((link) => link.kind === 'file' && follows(link))) {
      const module = modules.get(stem(target));
      if (module) reached.add(module);
    }
  }
  return [...reached];
}

/** The packages that run when the modules under these paths do. */
export function packagesUsedBy(...starts: string[]): string[] {
  const runs = ({ typeOnly }: Import): boolean => !typeOnly;
  const links = modulesReachedFrom(starts, runs).flatMap(({ imports }) => imports.filter(runs));
  return [...new Set(links.filter(({ kind }) => kind === 'package').map(({ target }) => target))].sort();
}
