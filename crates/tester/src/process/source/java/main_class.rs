//! Which of the compiled classes to run.

use std::fs;
use std::io;
use std::iter::successors;
use std::path::Path;

use cafebabe::{ClassAccessFlags, ClassFile, MethodAccessFlags, MethodInfo, ParseOptions};
use itertools::Itertools;
use walkdir::WalkDir;

use crate::process::error::Error;

/// From this version of class files on, `main` need not be public or static, or take arguments.
const JAVA_25: u16 = 69;

/// The name of the class to run, if any in `folder` can be run. The source was `file_stem.java`.
pub(super) fn find(folder: &Path, file_stem: &str) -> Result<Option<String>, Error> {
    let paths = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let paths = paths.filter(|file| file.path().extension().is_some_and(|end| end == "class"));
    let files: Vec<_> = paths.map(|file| fs::read(file.path())).try_collect()?;
    let classes: Vec<_> = files.iter().map(|bytes| parse(bytes)).try_collect()?;

    let runnable = classes.iter().filter(|class| has_or_inherits_main(class, &classes));
    let likeliest = runnable.max_set_by_key(|class| likelihood(class, file_stem));
    let mut names = likeliest.iter().map(|class| class.this_class.replace('/', ".")).collect_vec();
    if names.len() > 1 { Err(Error::SeveralMains(names)) } else { Ok(names.pop()) }
}

fn parse(bytes: &[u8]) -> io::Result<ClassFile<'_>> {
    cafebabe::parse_class_with_options(bytes, ParseOptions::default().parse_bytecode(false))
        .map_err(|error| io::Error::other(format!("a class file is not understood: {error}")))
}

/// The signs that `class` is the solution, strongest first. Judges run `Main`.
fn likelihood(class: &ClassFile, file_stem: &str) -> [bool; 6] {
    let name = class.this_class.rsplit('/').next().unwrap_or_default();
    let is_top_level = !name.contains('$');
    [
        name == "Main",
        is_top_level && class.access_flags.contains(ClassAccessFlags::PUBLIC),
        name == file_stem,
        is_top_level,
        class.methods.iter().any(is_classic_main),
        has_main(class),
    ]
}

fn has_or_inherits_main(class: &ClassFile, classes: &[ClassFile]) -> bool {
    let parent = |child: &&ClassFile| {
        classes.iter().find(|it| child.super_class.as_deref() == Some(&*it.this_class))
    };
    has_main(class) || successors(parent(&class), parent).any(has_main)
}

fn has_main(class: &ClassFile) -> bool {
    class.methods.iter().any(if class.major_version >= JAVA_25 { is_main } else { is_classic_main })
}

fn is_main(method: &MethodInfo) -> bool {
    method.name == "main"
        && !method.access_flags.contains(MethodAccessFlags::PRIVATE)
        && ["()V", "([Ljava/lang/String;)V"].contains(&&*method.descriptor.to_string())
}

/// Whether it is `public static void main(String[])`.
fn is_classic_main(method: &MethodInfo) -> bool {
    is_main(method)
        && method.access_flags.contains(MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC)
        && !method.descriptor.parameters.is_empty()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const JAVA_17: u16 = 61;

    /// The access flags and the descriptor of a method called `main`.
    type Main = Option<(u16, &'static str)>;
    const CLASSIC: Main = Some((0x9, "([Ljava/lang/String;)V"));
    const BARE: Main = Some((0, "()V"));
    const PRIVATE: Main = Some((0x2, "()V"));

    /// The class file for a `header` such as `public A extends B`. Like that of an anonymous class
    /// within `main`, it holds the name and the descriptor of `main` even if it has no such method.
    fn class_file(version: u16, header: &str, main: Main) -> Vec<u8> {
        let numbers =
            |numbers: &[u16]| numbers.iter().flat_map(|it| it.to_be_bytes()).collect_vec();
        let text = |text: &str| [vec![1], numbers(&[text.len() as u16]), text.into()].concat();
        let name = header.trim_start_matches("public ");
        let is_public = name != header;
        let (name, parent) = name.split_once(" extends ").unwrap_or((name, "java/lang/Object"));
        let (flags, descriptor) = main.or(CLASSIC).unwrap();
        [
            numbers(&[0xCAFE, 0xBABE, 0, version, 7]),
            [name, parent, "main", descriptor].map(text).concat(),
            vec![7, 0, 1, 7, 0, 2],
            numbers(&[is_public.into(), 5, 6, 0, 0]),
            if main.is_some() { numbers(&[1, flags, 3, 4, 0, 0]) } else { numbers(&[0, 0]) },
        ]
        .concat()
    }

    fn chosen(version: u16, classes: &[(&str, Main)]) -> Result<Option<String>, Error> {
        let folder = tempfile::tempdir().unwrap();
        for (number, &(header, main)) in classes.iter().enumerate() {
            let path = folder.path().join(format!("{number}.class"));
            fs::write(path, class_file(version, header, main)).unwrap();
        }
        find(folder.path(), "Roses")
    }

    #[rstest]
    #[case::anonymous_class(&[("A$1", None), ("A", CLASSIC)], "A")]
    #[case::the_judges_name(&[("public Heap", CLASSIC), ("Roses", CLASSIC), ("Main", CLASSIC)], "Main")]
    #[case::public_class(&[("Heap", CLASSIC), ("public uva/A", CLASSIC)], "uva.A")]
    #[case::the_files_name(&[("Heap", CLASSIC), ("Roses", CLASSIC)], "Roses")]
    #[case::nested_class(&[("public A$Heap", CLASSIC), ("A", CLASSIC)], "A")]
    #[case::main_without_main(&[("Main", None), ("A", CLASSIC)], "A")]
    #[case::inherited(&[("A", CLASSIC), ("Heap", CLASSIC), ("Main extends A", None)], "Main")]
    #[case::subclass(&[("A", CLASSIC), ("B extends A", None)], "A")]
    #[case::helper_called_main(&[("A", BARE), ("B", CLASSIC)], "B")]
    fn the_solution_is_run(
        #[case] classes: &[(&str, Main)],
        #[case] name: &str,
        #[values(JAVA_17, JAVA_25)] version: u16,
    ) {
        assert_eq!(chosen(version, classes).unwrap().unwrap(), name);
    }

    #[test]
    fn a_bare_main_needs_java_25() {
        let can_run = |version, main| chosen(version, &[("A", main)]).unwrap().is_some();
        assert!(can_run(JAVA_25, BARE) && !can_run(JAVA_17, BARE) && !can_run(JAVA_25, PRIVATE));
    }

    #[test]
    fn equal_candidates_are_not_guessed_between() {
        let result = chosen(JAVA_17, &[("A", CLASSIC), ("B", CLASSIC)]);
        assert!(matches!(result, Err(Error::SeveralMains(names)) if names == ["A", "B"]));
    }
}
