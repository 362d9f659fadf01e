//! Which of the compiled classes to run, going by what `javap` says of them.

use std::iter::successors;

use itertools::Itertools;

use crate::process::error::Error;

/// From this version on, `main` need not be public or static, or take arguments.
const JAVA_25: u32 = 25;

struct Class<'a> {
    name: &'a str,
    parent: Option<&'a str>,
    is_public: bool,
    /// Whether it has a `public static void main(String[])`.
    has_classic_main: bool,
    has_main: bool,
}

/// The name of the class to run, if any can be run. The source was `file_stem.java`.
///
/// `listing` is from `javap -version`: the version, and then each class with what is not private in it.
pub(super) fn find(listing: &str, file_stem: &str) -> Result<Option<String>, Error> {
    let (version, listing) = listing.split_once('\n').unwrap_or_default();
    let major =
        version.split(|it: char| !it.is_ascii_digit()).next().and_then(|it| it.parse().ok());
    let classes =
        listing.split('}').filter_map(|it| class(it, major >= Some(JAVA_25))).collect_vec();

    let parent = |child: &&Class| classes.iter().find(|it| child.parent == Some(it.name));
    let runnable = classes.iter().filter(|&it| successors(Some(it), parent).any(|it| it.has_main));
    let likeliest = runnable.max_set_by_key(|class| likelihood(class, file_stem));
    let mut names = likeliest.iter().map(|class| class.name.to_owned()).collect_vec();
    if names.len() > 1 { Err(Error::SeveralMains(names)) } else { Ok(names.pop()) }
}

fn class(listing: &str, takes_any_main: bool) -> Option<Class<'_>> {
    let (header, members) = listing.split_once('{')?;
    // What is between angle brackets may hold `extends` too.
    let mut depth = 0;
    let words = header.lines().last()?.split_inclusive(['<', '>', ' ']).filter(|piece| {
        let is_outside = depth == 0;
        depth += i32::from(piece.ends_with('<')) - i32::from(piece.ends_with('>'));
        is_outside
    });
    let words = words.map(|word| word.trim_end_matches(['<', ' '])).collect_vec();
    let after = |keyword| words.iter().skip_while(|&&word| word != keyword).nth(1).copied();

    let members = members.replace("String...", "String[]");
    let mains = members.lines().filter_map(|it| it.split_once(')')?.0.split_once(" void main("));
    let mains = mains.filter(|(_, takes)| ["", "java.lang.String[]"].contains(takes)).collect_vec();
    let has_classic_main = mains.iter().any(|(modifiers, takes)| {
        modifiers.trim_start().starts_with("public static") && !takes.is_empty()
    });
    Some(Class {
        name: after("class").or(after("interface"))?,
        parent: after("extends"),
        is_public: words.contains(&"public"),
        has_classic_main,
        has_main: has_classic_main || (takes_any_main && !mains.is_empty()),
    })
}

/// The signs that `class` is the solution, strongest first. Judges run `Main`.
fn likelihood(class: &Class, file_stem: &str) -> [bool; 6] {
    let name = class.name.rsplit('.').next().unwrap_or_default();
    let is_top_level = !name.contains('$');
    [
        name == "Main",
        is_top_level && class.is_public,
        name == file_stem,
        is_top_level,
        class.has_classic_main,
        class.has_main,
    ]
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const CLASSIC: &str =
        "public static void main(java.lang.String...) throws java.lang.Exception;";
    const BARE: &str = "void main();";

    fn chosen(version: &str, classes: &[(&str, &str)]) -> Result<Option<String>, Error> {
        let listed = |(header, main): &(_, _)| {
            format!("Compiled from \"A.java\"\n{header} {{\n  {main}\n}}\n")
        };
        find(&format!("{version}\n{}", classes.iter().map(listed).join("")), "Roses")
    }

    #[rstest]
    #[case::anonymous_class(&[("class A$1", ""), ("class A", CLASSIC)], "A")]
    #[case::the_judges_name(&[("public class Heap", CLASSIC), ("class Roses", CLASSIC), ("class Main", CLASSIC)], "Main")]
    #[case::public_class(&[("interface Heap", CLASSIC), ("public final class uva.A<T>", CLASSIC)], "uva.A")]
    #[case::the_files_name(&[("class Heap", CLASSIC), ("class Roses", CLASSIC)], "Roses")]
    #[case::nested_class(&[("public class A$Heap", CLASSIC), ("class A", CLASSIC)], "A")]
    #[case::main_without_main(&[("class Main", "void main(int);"), ("class A", CLASSIC)], "A")]
    #[case::inherited(&[("class A<T>", CLASSIC), ("class B", CLASSIC), ("class Main<T extends C<T>> extends A<T>", "")], "Main")]
    #[case::subclass(&[("class A", CLASSIC), ("class B extends A", "")], "A")]
    #[case::helper_called_main(&[("class A", BARE), ("class B", CLASSIC)], "B")]
    fn the_solution_is_run(
        #[case] classes: &[(&str, &str)],
        #[case] name: &str,
        #[values("1.8.0_392", "25-internal")] version: &str,
    ) {
        assert_eq!(chosen(version, classes).unwrap().unwrap(), name);
    }

    #[test]
    fn a_bare_main_needs_java_25() {
        let can_run = |version| chosen(version, &[("class A", BARE)]).unwrap().is_some();
        assert!(can_run("25.0.2") && !can_run("17.0.15"));
    }

    #[test]
    fn equal_candidates_are_not_guessed_between() {
        let result = chosen("17", &[("class A", CLASSIC), ("class B", CLASSIC)]);
        assert!(matches!(result, Err(Error::SeveralMains(names)) if names == ["A", "B"]));
    }
}
