//! Java ties the names of files to the names of classes, which people saving a solution do not.

/// What starts and ends each kind of comment and literal.
const DELIMITERS: [(&str, &str); 5] =
    [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];

/// A name under which `javac` takes a file with this text.
pub(in crate::process::source) fn file_name(text: &str) -> String {
    let is_in_name = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let code = top_level_code(&text.replace('\r', "\n"));
    let words: Vec<_> = code.split(|it| !is_in_name(it)).filter(|word| !word.is_empty()).collect();
    format!("{}.java", public_class(&words).unwrap_or("Main"))
}

fn public_class<'a>(top_level_words: &[&'a str]) -> Option<&'a str> {
    // With a `main` outside any class, the file is itself a class, and all others are within it.
    if top_level_words.windows(2).any(|pair| pair == ["void", "main"]) {
        return None;
    }
    let mut words = top_level_words.iter().skip_while(|&&word| word != "public");
    words.find(|word| ["class", "enum", "interface", "record"].contains(word))?;
    words.next().copied()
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

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("public class Sol{public static void main(String[] a){}}", "Sol.java")]
    #[case("import java.util.*;public final class A_1<T>\r\n{", "A_1.java")]
    #[case("// public class Old\n/*\n * public class Old\n */\npublic class New {", "New.java")]
    #[case("class Main {\n  public static class Inner {}\n}", "Main.java")]
    #[case("class Graph {\n  public class Edge {}\n}\npublic class B {}", "B.java")]
    #[case("/*\npublic class Old {}\n\\*/public\nabstract class New {}", "New.java")]
    #[case(r#"class A { char c = '{'; String s = "\"{ //"; } public class B {}"#, "B.java")]
    #[case("class A {} /* public class B {}", "Main.java")]
    #[case("// mine\rpublic @Tag(String.class) class B {}", "B.java")]
    #[case("public static void main(String[] a) {} public record Plot(int row) {}", "Main.java")]
    fn a_public_class_names_its_file(#[case] text: &str, #[case] name: &str) {
        assert_eq!(file_name(text), name);
    }
}
