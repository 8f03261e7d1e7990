// What every screen is given.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { School } from "./school";
import type { Session } from "./session";

export const SessionContext = createContext<Session | null>(null);
export const SchoolContext = createContext<School | null>(null);

function given<Value>(value: Value | null): Value {
  if (!value) throw new Error("a screen was drawn outside its frame");
  return value;
}

export const useSession = (): Session => given(useContext(SessionContext));
export const useSchool = (): School => given(useContext(SchoolContext));
