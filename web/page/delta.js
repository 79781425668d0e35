// Applies a patch of web/delta.py. Whatever it leaves alone stays the same object, and is not drawn again.

/** @type {(old: any, patch: any) => any} */
export function patched(old, patch) {
  if ("set" in patch) return patch.set;
  if ("fields" in patch) {
    const changed = Object.entries(patch.fields).map(([name, part]) => [name, patched(old[name], part)]);
    return { ...old, ...Object.fromEntries(changed) };
  }
  /** @type {any[]} */
  const items = [];
  for (const run of patch.runs) {
    if (Array.isArray(run)) items.push(...old.slice(run[0], run[0] + run[1]));
    else items.push("set" in run ? run.set : { ...items.at(-1), ...run });
  }
  return items;
}
