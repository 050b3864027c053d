//! A matchbox `Signaller` with no server behind it. The page carries its offers and answers, over
//! the relay or in codes that people paste.

use std::sync::Mutex;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender};
use matchbox_socket::async_trait::async_trait;
use matchbox_socket::{PeerEvent, PeerRequest, SignalingError, Signaller, SignallerBuilder};

#[derive(Debug)]
pub struct Carried {
    pub events: UnboundedReceiver<PeerEvent>,
    pub requests: UnboundedSender<PeerRequest>,
}

#[async_trait(?Send)]
impl Signaller for Carried {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        let _ = self.requests.unbounded_send(request);
        Ok(())
    }

    /// It never ends: matchbox panics if a channel opens after its loop has.
    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        match self.events.next().await {
            Some(event) => Ok(event),
            None => std::future::pending().await,
        }
    }
}

#[derive(Debug)]
pub struct Once(pub Mutex<Option<Carried>>);

#[async_trait(?Send)]
impl SignallerBuilder for Once {
    async fn new_signaller(&self, _: Option<u16>, _: String) -> Result<Box<dyn Signaller>, SignalingError> {
        let carried = self.0.lock().ok().and_then(|mut carried| carried.take());
        Ok(Box::new(carried.ok_or_else(|| SignalingError::UserImplementationError("built twice".to_owned()))?))
    }
}
