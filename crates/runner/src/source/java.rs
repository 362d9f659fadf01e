//! Java ties the names of files to the names of classes, which people saving a solution do not.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::Source;
use crate::CommandLine;

/// How a class file spells the name and the type of `void main(String[])`, each after its length.
const MAIN_METHOD: [&str; 2] = ["\x00\x04main", "\x00\x16([Ljava/lang/String;)V"];

/// What starts and ends each kind of comment and literal.
const DELIMITERS: [(&str, &str); 5] =
    [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];

/// The name that `javac` demands for a file with this text, if it has a public class.
pub(super) fn required_file_name(text: &str) -> Option<String> {
    let is_in_name = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let code = top_level_code(&text.replace('\r', "\n"));
    let words = code.split(|character| !is_in_name(character)).filter(|word| !word.is_empty());
    let mut words = words.skip_while(|&word| word != "public");
    words.find(|word| ["class", "enum", "interface", "record"].contains(word))?;
    Some(format!("{}.java", words.next()?))
}

/// `text` with a space in place of each comment, each literal, and all that is within brackets.
fn top_level_code(mut text: &str) -> String {
    let (mut code, mut depth) = (String::new(), 0);
    while let Some(character) = text.chars().next() {
        let skipped = after_comment_or_literal(text);
        depth += i32::from("{(".contains(character)) - i32::from("})".contains(character));
        code.push(if depth == 0 && skipped.is_none() { character } else { ' ' });
        text = skipped.unwrap_or(&text[character.len_utf8()..]);
    }
    code
}

/// What follows the comment or the literal at the front of `text`, if there is one.
fn after_comment_or_literal(text: &str) -> Option<&str> {
    let (mut rest, end) = DELIMITERS
        .iter()
        .find_map(|&(start, end)| Some((text.strip_prefix(start)?.chars(), end)))?;
    while !rest.as_str().starts_with(end)
        && let Some(character) = rest.next()
    {
        if character == '\\' && !text.starts_with('/') {
            rest.next();
        }
    }
    Some(rest.as_str().strip_prefix(end).unwrap_or_default())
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
    #[case("class Graph {\n  public class Edge {}\n}\npublic class Main {}", Some("Main.java"))]
    #[case("/*\npublic class Old {}\n\\*/public\nabstract class New {}", Some("New.java"))]
    #[case(r#"class A { char c = '{'; String s = "\"{ //"; } public class B {}"#, Some("B.java"))]
    #[case("class A {} /* public class B {}", None)]
    #[case("// mine\rpublic @Tag(String.class) class Main {}", Some("Main.java"))]
    fn a_public_class_names_its_file(#[case] text: &str, #[case] name: Option<&str>) {
        assert_eq!(required_file_name(text).as_deref(), name);
    }
}
