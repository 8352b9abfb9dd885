//! Files that macOS asks the program to open. Finder and the Dock send them as Apple events and
//! not as arguments, and winit does not pass those on.

#![expect(unsafe_code, reason = "Apple events go only to an Objective-C object")]

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use egui::{Context, DroppedFile, RawInput};
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject};
use objc2::{AnyThread, DefinedClass, define_class, msg_send, sel};
use objc2_foundation::{
    NSAppleEventDescriptor, NSAppleEventManager, NSNotificationCenter, ns_string,
};

const CORE_EVENTS: u32 = u32::from_be_bytes(*b"aevt");
const OPEN_DOCUMENTS: u32 = u32::from_be_bytes(*b"odoc");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");

/// The file that was last asked for, until the window takes it as if it had been dropped there.
#[derive(Clone, Default)]
struct Inbox(Arc<Mutex<Option<PathBuf>>>);

#[derive(Default)]
pub struct Recipient {
    inbox: Inbox,
    /// A double click starts the program, so the first file comes before there is a window.
    window: OnceCell<Context>,
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[ivars = Recipient]
    pub struct FinderListener;

    impl FinderListener {
        /// AppKit has just set its own handler, and has yet to deliver the first event.
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _notification: &AnyObject) {
            let events = NSAppleEventManager::sharedAppleEventManager();
            // SAFETY: The selector is the method below, which takes an event and a reply.
            unsafe {
                events.setEventHandler_andSelector_forEventClass_andEventID(
                    self,
                    sel!(openDocuments:withReply:),
                    CORE_EVENTS,
                    OPEN_DOCUMENTS,
                );
            }
        }

        #[unsafe(method(openDocuments:withReply:))]
        fn open_documents(&self, event: &NSAppleEventDescriptor, _reply: Option<&AnyObject>) {
            let Recipient { inbox, window } = self.ivars();
            if let Ok(mut waiting) = inbox.0.lock() {
                *waiting = first_file(event);
            }
            if let Some(window) = window.get() {
                window.request_repaint();
            }
        }
    }
);

impl FinderListener {
    /// It must be started before the event loop, and kept until that ends.
    pub fn start() -> Retained<Self> {
        let listener = Self::alloc().set_ivars(Recipient::default());
        // SAFETY: This is NSObject's own `init`.
        let listener: Retained<Self> = unsafe { msg_send![super(listener), init] };
        // SAFETY: The selector is the method above, which takes a notification.
        unsafe {
            NSNotificationCenter::defaultCenter().addObserver_selector_name_object(
                &listener,
                sel!(willFinishLaunching:),
                Some(ns_string!("NSApplicationWillFinishLaunchingNotification")),
                None,
            );
        }
        listener
    }

    pub fn deliver_to(&self, ctx: &Context) {
        ctx.add_plugin(self.ivars().inbox.clone());
        self.ivars().window.get_or_init(|| ctx.clone());
    }
}

fn first_file(event: &NSAppleEventDescriptor) -> Option<PathBuf> {
    let files = event.paramDescriptorForKeyword(DIRECT_OBJECT)?;
    // A list counts from 1, and one file may come without a list around it.
    files.descriptorAtIndex(1).unwrap_or(files).fileURLValue()?.to_file_path()
}

impl egui::Plugin for Inbox {
    fn debug_name(&self) -> &'static str {
        "files from Finder"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if let Some(path) = self.0.lock().ok().and_then(|mut waiting| waiting.take()) {
            input.dropped_files.push(Arc::new(FileFromFinder(path)));
        }
    }
}

#[derive(Debug)]
struct FileFromFinder(PathBuf);

impl DroppedFile for FileFromFinder {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}
