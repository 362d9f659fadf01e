//! What the tester and a supervisor send each other: a line of JSON, and then raw bytes.

use std::ffi::OsString;
use std::io::{self, BufRead, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::process::command_line::CommandLine;
use crate::process::error::Error;
use crate::program::{Ending, Limits, Run, Usage};

/// The program's input follows it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Request {
    pub(crate) command: CommandLine,
    pub(crate) limits: Limits,
    pub(crate) input_bytes: u64,
}

impl Request {
    pub(crate) fn write(&self, pipe: &mut impl Write, input: &str) -> io::Result<()> {
        write_line(pipe, self)?;
        pipe.write_all(input.as_bytes())
    }

    pub(crate) fn read(pipe: &mut impl BufRead) -> io::Result<Self> {
        read_line(pipe)
    }
}

#[derive(Serialize, Deserialize)]
enum Reply {
    /// The program's standard output follows it, and then its standard error.
    Ran {
        ending: Ending,
        usage: Usage,
        stdout_bytes: usize,
    },
    /// The program, and the error: its number if it is the system's, and its text.
    CannotStart(OsString, Option<i32>, String),
    Failed(String),
}

pub(crate) fn write_reply(
    pipe: &mut impl Write,
    result: Result<(Run, Usage), Error>,
) -> io::Result<()> {
    match result {
        Ok((Run { ending, stdout, stderr, .. }, usage)) => {
            write_line(pipe, &Reply::Ran { ending, usage, stdout_bytes: stdout.len() })?;
            pipe.write_all(&[stdout, stderr].concat())?;
        }
        Err(Error::Start { program, cause }) => {
            let reply = Reply::CannotStart(program.into(), cause.raw_os_error(), cause.to_string());
            write_line(pipe, &reply)?;
        }
        Err(Error::Supervision(cause)) => write_line(pipe, &Reply::Failed(cause.to_string()))?,
        Err(error) => write_line(pipe, &Reply::Failed(error.to_string()))?,
    }
    pipe.flush()
}

pub(crate) fn read_reply(mut pipe: impl BufRead) -> Result<(Run, Usage), Error> {
    match read_line(&mut pipe)? {
        Reply::Ran { ending, usage, stdout_bytes } => {
            let (mut stdout, mut stderr) = (vec![0; stdout_bytes], Vec::new());
            pipe.read_exact(&mut stdout)?;
            pipe.read_to_end(&mut stderr)?;
            Ok((Run::new(ending, stdout, stderr), usage))
        }
        Reply::CannotStart(program, number, text) => {
            let cause = number.map_or_else(|| io::Error::other(text), io::Error::from_raw_os_error);
            Err(Error::Start { program: program.into(), cause })
        }
        Reply::Failed(text) => Err(io::Error::other(text).into()),
    }
}

fn write_line(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(message)? + "\n").as_bytes())
}

fn read_line<T: DeserializeOwned>(pipe: &mut impl BufRead) -> io::Result<T> {
    let line = pipe.lines().next().ok_or_else(|| io::Error::other("the other process has gone"))?;
    Ok(serde_json::from_str(&line?)?)
}
