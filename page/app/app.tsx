// The page's frame, round whichever screen is shown.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { FilesScreen } from "../screens/files/files";
import { HomeScreen } from "../screens/home/home";
import { JoinScreen } from "../screens/home/join";
import { WhoScreen } from "../screens/home/who";
import { SetUpScreen } from "../screens/set-up/set-up";
import { Button, Menu } from "../ui/controls";
import { Problems } from "../ui/faults";
import { Progress } from "../ui/layout";
import { lasting } from "../ui/storage";
import { say, words } from "../ui/words";
import { useAction } from "../ui/work";
import { SchoolContext, useSession } from "./context";
import { Header, isOffered } from "./header";
import { addressOf } from "./route";
import type { School } from "./school";
import { SCREENS, type Screen } from "./screens";
import type { Session } from "./session";

const OUTSIDE: Record<string, Screen> = {
  home: { title: "", View: HomeScreen },
  join: { title: "", View: JoinScreen },
  files: { title: "page-files", View: FilesScreen },
  who: { title: "page-who", View: WhoScreen },
  "set-up": { title: "page-set-up", View: SetUpScreen },
};

function screenName({ route, school: { value: school }, user, host }: Session): string {
  const { screen } = route.value;
  if (host.isServed && /^(office|device)\//.test(screen)) return "join";
  if (screen === "files" && (school?.isOffice !== false || !host.isServed)) return screen;
  if (!school || screen === "home") return "home";
  if (school.asksWho && !user.value) return "who";
  if (!school.summary.value.is_set_up && school.isOffice) return "set-up";
  const wanted = SCREENS[screen];
  if (wanted && isOffered(wanted, school)) return screen;
  return school.isOffice ? "today" : "roll";
}

function NotSaved({ school, screen }: { school: School; screen: string }): JSX.Element {
  const copying = useAction();
  const waiting = screen !== "roll" && school.outbox.firstUnsaved;
  return (
    <div class="deliveries">
      {school.isInTab && (
        <p class={`actions ${school.isUnsaved ? "warnings" : "notice"}`}>
          {say(school.isUnsaved ? "page-undelivered" : "page-in-tab")}
          <Button name="save-copy" press={() => copying.run(() => school.saveBackup())}>
            {say("page-save-copy")}
          </Button>
          <Progress of={[copying]} />
        </p>
      )}
      <Problems of={copying} />
      {waiting && (
        <p class="warnings">
          <a href={addressOf("roll", { class: waiting.class, day: waiting.day })}>{say("page-step-waits")}</a>
        </p>
      )}
    </div>
  );
}

function Footer(): JSX.Element {
  const [session, speaking] = [useSession(), useAction()];
  const isExample = session.school.value?.summary.value.kept === "example";
  function choose(language: string): void {
    lasting.set("language", language);
    void speaking.run(() => session.speak(language));
  }
  return (
    <footer class="actions">
      <span>{say(isExample ? "page-is-example" : "page-private")}</span>
      <Progress of={[speaking]} />
      <span class="end" />
      <Menu
        name="speak"
        label={say("page-field-language")}
        options={words.value.languages}
        value={words.value.language}
        choose={choose}
      />
      {session.school.value && (
        <Button name="close" press={() => session.closeEverywhere()}>
          {say("page-close")}
        </Button>
      )}
    </footer>
  );
}

export function App(): JSX.Element {
  const session = useSession();
  const [school, name] = [session.school.value, screenName(session)];
  const { title, View } = SCREENS[name] ?? OUTSIDE[name] ?? { title: "", View: HomeScreen };
  useEffect(() => {
    document.title = title ? `${say(title)} · homeroom` : "homeroom";
  }, [title, words.value]);
  useEffect(() => {
    if (!(document.activeElement instanceof HTMLInputElement))
      document.querySelector("h1")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [name]);
  return (
    <SchoolContext.Provider value={school}>
      <div class={school ? `in-school ${school.isOffice ? "" : "for-tutor"}` : undefined}>
        <Header screen={name} />
        <main key={`${name} ${school?.id}`} class={`screen-${name}`}>
          {school && name in SCREENS && <NotSaved school={school} screen={name} />}
          <View {...session.route.value.given} />
        </main>
        {name !== "roll" && <Footer />}
      </div>
    </SchoolContext.Provider>
  );
}
