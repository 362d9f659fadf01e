//! Java ties the names of files to the names of classes, which people saving a solution do not.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::Source;
use crate::CommandLine;

/// How a class file spells the name and the type of `void main(String[])`, each after its length.
const MAIN_METHOD: [&str; 2] = ["\x00\x04main", "\x00\x16([Ljava/lang/String;)V"];

/// The name that `javac` demands for a file with this text, if it has a public class.
pub(super) fn required_file_name(text: &str) -> Option<String> {
    let is_in_name = |character: char| character.is_alphanumeric() || "_$".contains(character);
    text.split(['\n', ';']).find_map(|line| {
        let words = line.trim_start().strip_prefix("public ")?.split_whitespace();
        let mut words = words.skip_while(|&word| word == "final");
        let name = words.next().filter(|&word| word == "class").and(words.next())?;
        Some(format!("{}.java", name.split(|character| !is_in_name(character)).next()?))
    })
}

/// The command that runs the compiled class with a `main`, preferably the one named as the file is.
pub(super) fn program(source: &Source) -> Result<CommandLine, String> {
    let folder = source.folder.path();
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let classes = files.map(|file| file.into_path()).filter(|file| has_main_method(file));
    let class = classes.min_by_key(|class| class.file_stem() != source.path.file_stem());
    let class = class.ok_or("No class has a `public static void main(String[])`.\n")?;

    let class = class.strip_prefix(folder).expect("it was found there").with_extension("");
    let name: Vec<_> = class.iter().map(|part| part.to_string_lossy()).collect();
    // The other collectors' threads would add to the CPU time.
    let flags = ["-XX:+UseSerialGC", "-Xss64m", "-DONLINE_JUDGE=true", "-cp"];
    Ok(CommandLine::new("java").args(flags).arg(folder).arg(name.join(".")))
}

fn has_main_method(file: &Path) -> bool {
    let bytes = fs::read(file).unwrap_or_default();
    MAIN_METHOD.iter().all(|part| String::from_utf8_lossy(&bytes).contains(part))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("public class Main{public static void main(String[] a){}}", Some("Main.java"))]
    #[case("import java.util.*;public final class A_1<T>\r\n{", Some("A_1.java"))]
    #[case(
        "// public class Old\n/*\n * public class Old\n */\npublic class New {",
        Some("New.java")
    )]
    #[case("class Main {\n  public static class Inner {}\n}", None)]
    fn a_public_class_names_its_file(#[case] text: &str, #[case] name: Option<&str>) {
        assert_eq!(required_file_name(text).as_deref(), name);
    }
}
