//! The flags that a Kattis package gives its validator, for a group of cases.

use anyhow::{bail, Context, Result};

use crate::run::lines::{LineRules, Spacing};
use crate::run::tolerance::Tolerance;
use crate::text;

#[derive(Clone, Default)]
pub struct ValidatorFlags {
    pub words: Vec<String>,
    /// Then they mean nothing to the default one.
    pub are_for_own_validator: bool,
}

impl ValidatorFlags {
    /// The rules with the changes that these flags ask of the default validator.
    pub fn applied_to(&self, mut rules: LineRules) -> Result<LineRules> {
        if self.are_for_own_validator {
            return Ok(rules);
        }
        let mut absolute = None;
        let mut relative = None;
        let mut flags = self.words.iter();
        while let Some(flag) = flags.next() {
            let mut error = || {
                let number = flags.next().and_then(|word| word.parse().ok());
                let number = number.filter(|&number: &f64| number >= 0.0 && number.is_finite());
                number.with_context(|| format!("{flag} needs a number after it, such as 1e-6"))
            };
            match flag.as_str() {
                "case_sensitive" => rules.ignores_case = false,
                "space_change_sensitive" => rules.spacing = Spacing::Identical,
                "float_absolute_tolerance" => absolute = Some(error()?),
                "float_relative_tolerance" => relative = Some(error()?),
                "float_tolerance" => {
                    absolute = Some(error()?);
                    relative = absolute;
                }
                _ => bail!("the default validator has no flag `{}`", text::excerpt(flag)),
            }
        }
        rules.tolerance = absolute.or(relative).map(|_| Tolerance::Separate {
            absolute: absolute.unwrap_or(0.0),
            relative: relative.unwrap_or(0.0),
        });
        Ok(rules)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flags_decide_how_words_are_compared() {
        let accepts = |flags: &str, actual: &str| {
            let words = flags.split_whitespace().map(str::to_owned).collect();
            let flags = ValidatorFlags { words, are_for_own_validator: false };
            let usual =
                LineRules { spacing: Spacing::Free, ignores_case: true, ..LineRules::default() };
            let rules = flags.applied_to(usual).unwrap();
            rules.first_difference(actual.as_bytes(), b"Yes 100\n").is_none()
        };
        assert!(accepts("", "YES\n100") && !accepts("", "Yes 100.0"));
        assert!(!accepts("case_sensitive", "YES 100\n"));
        assert!(!accepts("space_change_sensitive", "Yes\n100\n"));
        assert!(accepts("float_relative_tolerance 0.1", "Yes 105"));
        assert!(!accepts("float_absolute_tolerance 0.1", "Yes 105"));
        assert!(accepts("float_tolerance 1e-2", "Yes 100.5"));
    }
}
