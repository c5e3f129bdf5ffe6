//! The YAML files of a package.

use std::path::Path;

use anyhow::{bail, ensure, Context, Result};
use yaml_rust2::{Yaml, YamlLoader};

use crate::{files, text};

/// Names the file in any error.
pub fn read<T>(path: &Path, interpret: impl FnOnce(&Yaml) -> Result<T>) -> Result<T> {
    load(path).and_then(|table| interpret(&table)).with_context(|| files::shown(path))
}

pub fn load(path: &Path) -> Result<Yaml> {
    let text = text::readable(&files::read(path)?);
    let document = YamlLoader::load_from_str(&text)?.into_iter().next().unwrap_or(Yaml::Null);
    ensure!(is_table(&document), "expected lines such as `key: value`");
    Ok(document)
}

pub fn is_empty(value: &Yaml) -> bool {
    match value {
        Yaml::Array(list) => list.is_empty(),
        Yaml::Hash(table) => table.is_empty(),
        _ => value.is_badvalue() || value.is_null(),
    }
}

pub fn is_table(value: &Yaml) -> bool {
    matches!(value, Yaml::Hash(_) | Yaml::Null | Yaml::BadValue)
}

/// A value that is a string of words, or a list of them.
pub fn words(table: &Yaml, key: &str) -> Result<Vec<String>> {
    let word = |value: &Yaml| match value {
        Yaml::String(text) | Yaml::Real(text) => Ok(text.clone()),
        Yaml::Integer(number) => Ok(number.to_string()),
        _ => bail!("`{key}` must be words or a list of words"),
    };
    match &table[key] {
        Yaml::BadValue | Yaml::Null => Ok(Vec::new()),
        Yaml::Array(list) => list.iter().map(word).collect(),
        value => Ok(word(value)?.split_whitespace().map(str::to_owned).collect()),
    }
}
