export function bookScreen() {
  return [];
}
