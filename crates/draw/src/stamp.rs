//! The last line of every SVG, by which one that nobody has edited since can be told from any other.

use sha1::{Digest, Sha1};

/// `document`, and a comment with its checksum.
pub(crate) fn stamped(document: &svg::Document) -> String {
    let picture = format!("{document}\n");
    let stamp = stamp(picture.as_bytes());
    picture + &stamp
}

/// Whether `file` is an SVG exactly as this crate drew it, so that nobody's work is in it.
///
/// ```
/// let svg = draw::roses::svg(&rules::roses::Garden::from_fn(3, |_| true)?, &[]);
/// assert!(draw::is_unedited_svg(svg.as_bytes()));
/// assert!(!draw::is_unedited_svg(svg.replace("<g", "<g opacity='.5'").as_bytes()));
/// # Ok::<(), rules::roses::GardenError>(())
/// ```
pub fn is_unedited_svg(file: &[u8]) -> bool {
    let (picture, found) = file.split_at(file.len().saturating_sub(stamp(b"").len()));
    found == stamp(picture).as_bytes()
}

fn stamp(picture: &[u8]) -> String {
    let checksum: String =
        Sha1::digest(picture)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("<!-- Drawn by gridsolve: {checksum} -->\n")
}
