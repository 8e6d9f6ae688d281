import * as z from 'zod';

/** The schemas that the description knows by name. */
export const components = z.registry<{ id: string; description?: string }>();

export function named<Schema extends z.ZodType>(id: string, schema: Schema, description?: string): Schema {
  components.add(schema, { id, ...(description && { description }) });
  return schema;
}

/** A type without `readonly`, and with optional fields made plain to see: assignment alone would overlook them. */
type Outline<Type> = Type extends readonly (infer Item)[]
  ? Outline<Item>[]
  : Type extends object
    ? { -readonly [Key in keyof Type]-?: [Outline<Type[Key]>, undefined extends Type[Key] ? 'optional' : 'required'] }
    : Type;

type Same<One, Other> = [One, Other] extends [Other, One] ? unknown : 'the schema and the type differ';

/** Names the schema of a type. It compiles only while the two agree in every field, at every depth. */
export function schemaOf<Type>() {
  return <Schema extends z.ZodType>(
    id: string,
    schema: Schema & Same<Outline<z.output<Schema>>, Outline<Type>>,
    description?: string,
  ): Schema => named<Schema>(id, schema, description);
}
