/**
 * `Object.keys`, with the keys' own type.
 * @template {object} T @param {T} object
 */
export const keysOf = (object) => /** @type {(keyof T & string)[]} */ (Object.keys(object));
