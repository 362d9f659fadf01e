/** A test for `filter` that passes items, in their order, for as long as they fit in `room`. */
export function fittingIn<Item>(
  room: number,
  sizeOf: (item: Item) => number = () => 1,
): (item: Item) => boolean {
  let left = room;
  return (item) => {
    const size = sizeOf(item);
    if (size > left) return false;
    left -= size;
    return true;
  };
}
