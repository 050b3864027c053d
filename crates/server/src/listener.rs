//! Accepts HTTP connections. Unlike `axum::serve`, this drops those that never send a request.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tracing::{debug, warn};

use crate::Shutdown;
use crate::memory::{Claim, HTTP_CONNECTION_BYTES, Pool};

/// `HTTP_CONNECTION_BYTES` depends on this.
const MAX_HEADER_BYTES: usize = 16 * 1024;
/// Each way. Left alone, Linux lets one connection's buffers grow to megabytes.
const KERNEL_BUFFER_BYTES: usize = 64 * 1024;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(250);

/// Serves until the future is dropped.
pub async fn serve(listener: TcpListener, routes: Router, patience: Duration, pool: &Arc<Pool>, shutdown: &Shutdown) {
    loop {
        pool.room().await;
        match listener.accept().await {
            Ok((stream, peer)) => {
                if let Err(error) = tune(&stream, patience) {
                    debug!("cannot set a connection's options: {error}");
                }
                let claim = pool.claim(HTTP_CONNECTION_BYTES);
                shutdown.tasks.spawn(converse(stream, peer, claim, routes.clone(), patience, shutdown.clone()));
                // A crowd that arrives at once is served as it comes, rather than filling the pool first.
                tokio::task::yield_now().await;
            }
            // Usually the open-file limit, which passes as other connections close.
            Err(error) => {
                warn!("cannot accept a connection: {error}");
                tokio::time::sleep(PAUSE_AFTER_ERROR).await;
            }
        }
    }
}

#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn tune(stream: &TcpStream, patience: Duration) -> io::Result<()> {
    let socket = SockRef::from(stream);
    // Moves are small and urgent: Nagle's algorithm would hold them back.
    socket.set_tcp_nodelay(true)?;
    socket.set_send_buffer_size(KERNEL_BUFFER_BYTES)?;
    socket.set_recv_buffer_size(KERNEL_BUFFER_BYTES)?;
    #[cfg(target_os = "linux")]
    {
        // What a client does not read then waits in its outbox, where it is counted.
        socket.set_tcp_notsent_lowat(4096)?;
        // Ends a stalled download, and frees the kernel's buffers even after we have hung up.
        socket.set_tcp_user_timeout(Some(patience))?;
    }
    Ok(())
}

async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    claim: Arc<Claim>,
    routes: Router,
    patience: Duration,
    shutdown: Shutdown,
) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(claim.clone());
        routes.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(patience)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    let served = async {
        tokio::select! {
            outcome = &mut connection => outcome,
            () = shutdown.begun.cancelled() => {
                connection.as_mut().graceful_shutdown();
                connection.await
            }
        }
    };
    tokio::select! {
        biased;
        () = claim.revoked() => debug!("HTTP connection dropped: the server is short of memory"),
        outcome = served => if let Err(error) = outcome {
            debug!("HTTP connection ended: {error}");
        }
    }
}
