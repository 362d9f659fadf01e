//! The files that commands read and write, with `-` for standard input or output.

pub(crate) mod folder;
pub(crate) mod input;
pub(crate) mod output_file;
pub(crate) mod overwrite;
pub(crate) mod proof_file;
pub(crate) mod source;

/// Whether `path` is `-`, which stands for standard input or output.
pub(crate) fn is_dash(path: &std::path::Path) -> bool {
    path.as_os_str() == "-"
}
