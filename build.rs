//! Lists the files in `languages/` and the example school, so that adding to them is adding files.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    // English comes first: its words win over the others', and it is the default.
    paths.sort_by_key(|path| (!path.ends_with("en"), path.clone()));
    Ok(paths)
}

fn main() -> Outcome<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=languages");
    fs::write(out.join("languages.rs"), format!("&[{}]", languages(&root.join("languages"))?))?;
    println!("cargo::rerun-if-changed=examples/school");
    fs::write(out.join("school.rs"), format!("&[{}]", texts(&root.join("examples/school"), "")?))?;
    Ok(())
}

fn texts(folder: &Path, prefix: &str) -> Outcome<String> {
    let mut list = String::new();
    for path in sorted(folder)? {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().display());
        if path.is_dir() {
            list += &texts(&path, &format!("{name}/"))?;
        } else if !name.starts_with('.') && !name.contains("/.") {
            write!(list, "({name:?}, include_str!({path:?})),")?;
        }
    }
    Ok(list)
}

fn languages(all: &Path) -> Outcome<String> {
    let mut list = String::new();
    for folder in sorted(all)? {
        let Some(code) = folder.file_name().filter(|_| folder.is_dir()) else { continue };
        write!(list, "Files {{ code: {code:?}, words: include_str!({:?}), catalogues: &[", folder.join("words.toml"))?;
        for file in sorted(&folder)?.iter().filter(|file| file.extension().is_some_and(|end| end == "ftl")) {
            write!(list, "include_str!({file:?}),")?;
        }
        list += "] },";
    }
    Ok(list)
}
