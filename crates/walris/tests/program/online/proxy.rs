//! A TCP proxy on loopback that delays every byte.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

pub struct Proxy {
    pub address: SocketAddr,
    /// `None` stops it.
    target: Arc<Mutex<Option<SocketAddr>>>,
}

impl Proxy {
    pub fn start(target: SocketAddr, delay: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self {
            address: listener.local_addr().unwrap(),
            target: Arc::new(Mutex::new(Some(target))),
        };
        let target = Arc::clone(&proxy.target);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Some(target) = *target.lock().unwrap() else { return };
                if let Ok(server) = TcpStream::connect(target) {
                    carry(client.try_clone().unwrap(), server.try_clone().unwrap(), delay);
                    carry(server, client, delay);
                }
            }
        });
        proxy
    }

    /// Leads new connections elsewhere, so that a restarted relay need not get its old port.
    pub fn redirect(&self, target: SocketAddr) {
        *self.target.lock().unwrap() = Some(target);
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        *self.target.lock().unwrap() = None;
        _ = TcpStream::connect(self.address);
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration) {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            _ = sender.send((Instant::now() + delay, buffer[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        _ = to.set_nodelay(true);
        for (due, bytes) in receiver {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            _ = to.write_all(&bytes);
        }
        _ = to.shutdown(Shutdown::Both);
    });
}
