// The school's name, its screens, who is using it, and finding a pupil.

import type { JSX } from "preact";

import { Button } from "../ui/controls";
import { say } from "../ui/words";
import { useSession } from "./context";
import { addressOf, go } from "./route";
import type { School } from "./school";
import { SCREENS, type Screen } from "./screens";

export function isOffered({ isForTutors, needsServer }: Screen, school: School): boolean {
  return (school.isOffice || Boolean(isForTutors)) && (school.client.host.isServed || !needsServer);
}

function Links({ school, screen }: { school: School; screen: string }): JSX.Element {
  const links = (place: Screen["place"]): JSX.Element[] =>
    Object.entries(SCREENS).flatMap(([name, own]) =>
      own?.place === place && own && isOffered(own, school) ? (
        <a key={name} href={addressOf(name)} aria-current={name === screen ? "page" : undefined}>
          {say(own.title)}
        </a>
      ) : (
        []
      ),
    );
  return (
    <nav aria-label={say("page-screens")}>
      {links("bar")}
      {school.isOffice && (
        <details key={screen} class="more-screens">
          <summary>{say("page-more-screens")}</summary>
          <div>
            {links("more")}
            <a href={addressOf("files")}>{say("page-files")}</a>
          </div>
        </details>
      )}
    </nav>
  );
}

function Search({ school, screen }: { school: School; screen: string }): JSX.Element {
  function typed(text: string): void {
    school.search.value = text;
    if (screen !== "pupils") go("pupils");
  }
  const label = say("page-find-pupil");
  return (
    <input
      type="search"
      name="search"
      value={school.search.value}
      placeholder={label}
      aria-label={label}
      autocomplete="off"
      onInput={(event) => typed(event.currentTarget.value)}
    />
  );
}

export function Header({ screen }: { screen: string }): JSX.Element {
  const session = useSession();
  const school = session.school.value;
  const summary = school?.summary.value;
  const isReady = school && summary?.is_set_up && screen !== "who" && screen !== "join";
  return (
    <header>
      <a class="brand" href={addressOf("home")}>
        {summary?.name || "homeroom"}
      </a>
      {isReady && <Links school={school} screen={screen} />}
      <div class="actions">
        {school?.asksWho && session.user.value && (
          <Button class="link" name="who" title={say("page-who")} press={() => session.introduce(null)}>
            {session.user.value.name}
          </Button>
        )}
        {isReady && school.isOffice && <Search school={school} screen={screen} />}
      </div>
    </header>
  );
}
