//! A `tilefall` that serves, for as long as a test holds it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Stdio};

use crate::Folder;

pub const OURS: &str = "Host: 127.0.0.1:PORT\r\nOrigin: http://127.0.0.1:PORT";

pub struct Server {
    process: Child,
    pub port: u16,
}

impl Server {
    /// It must print an address that ends in `route`.
    pub fn start(folder: &Folder, arguments: &[&str], route: &str) -> Self {
        let mut command = folder.command(&[arguments, &["--port", "0", "--no-open"]].concat());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = address.strip_prefix("http://127.0.0.1:").unwrap().strip_suffix(route).unwrap();
        Self { process, port: port.parse().unwrap() }
    }

    /// `PORT` in the headers stands for the server's.
    pub fn request(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        let (headers, length) = (headers.replace("PORT", &self.port.to_string()), body.len());
        let fixed =
            format!("Content-Type: application/json\r\nContent-Length: {length}\r\nConnection: close");
        stream
            .write_all(format!("{line} HTTP/1.1\r\n{headers}\r\n{fixed}\r\n\r\n{body}").as_bytes())
            .unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.to_owned())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}
