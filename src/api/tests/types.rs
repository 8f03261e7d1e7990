//! `page/api/types.ts` is what the requests and responses here give. With `UPDATE_TYPES=1` it is written anew.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::api::request::{Call, Reply};

struct Declarations(BTreeMap<String, String>, Config);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.1));
        match self.0.insert(T::ident(&self.1), declaration.clone()) {
            Some(other) => assert_eq!(other, declaration, "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_pages_types_are_not_stale() {
    let mut all = Declarations(BTreeMap::new(), Config::new());
    all.visit::<Call>();
    all.visit::<Reply>();
    let head = "// Generated from src/api by `UPDATE_TYPES=1 cargo test --lib types`. Do not edit.\n".to_owned();
    let text = [head].into_iter().chain(all.0.into_values()).collect::<Vec<_>>().join("\n");
    let text: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/page/api/types.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "run `UPDATE_TYPES=1 cargo test --lib types`");
}
