// Which screen is shown. It follows the # in the address, like #/roll?class=7A. A child is there only by Key.

export interface Route {
  screen: string;
  given: Partial<Record<string, string>>;
}

export function currentRoute(): Route {
  const [screen = "", query] = location.hash.slice(2).split("?");
  return { screen, given: Object.fromEntries(new URLSearchParams(query)) };
}

export function addressOf(screen: string, given: Record<string, string | null | undefined> = {}): string {
  const query = new URLSearchParams(Object.entries(given).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return `#/${screen}${query.size ? `?${query.toString()}` : ""}`;
}

export function go(...where: Parameters<typeof addressOf>): void {
  history.pushState(null, "", addressOf(...where));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The same, with no way back. */
export function turnTo(...where: Parameters<typeof addressOf>): void {
  history.replaceState(null, "", addressOf(...where));
  dispatchEvent(new PopStateEvent("popstate"));
}
