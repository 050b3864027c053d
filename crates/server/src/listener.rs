//! Accepts HTTP connections. Unlike `axum::serve`, this drops those that never send a request.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tracing::{debug, warn};

use crate::Shutdown;

const MAX_HEADER_BYTES: usize = 64 * 1024;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(250);

/// Serves until the future is dropped.
pub async fn serve(listener: TcpListener, routes: Router, patience: Duration, shutdown: &Shutdown) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let served = converse(stream, peer, routes.clone(), patience, shutdown.clone());
                shutdown.tasks.spawn(served);
            }
            // Usually the open-file limit, which passes as other connections close.
            Err(error) => {
                warn!("cannot accept a connection: {error}");
                tokio::time::sleep(PAUSE_AFTER_ERROR).await;
            }
        }
    }
}

async fn converse(stream: TcpStream, peer: SocketAddr, routes: Router, patience: Duration, shutdown: Shutdown) {
    // Moves are small and urgent: Nagle's algorithm would hold them back.
    let _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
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
    let outcome = tokio::select! {
        outcome = &mut connection => outcome,
        () = shutdown.begun.cancelled() => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    if let Err(error) = outcome {
        debug!("HTTP connection ended: {error}");
    }
}
