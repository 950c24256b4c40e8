import hmac
import json
import os
import sys
import traceback
from http.server import BaseHTTPRequestHandler, HTTPServer

if not os.environ.get("WEBHOOK_SECRET"):
    sys.exit("Set WEBHOOK_SECRET to the endpoint's secret.")
# While you rotate, a delivery may be signed with either.
NAMES = ("WEBHOOK_SECRET", "OLD_WEBHOOK_SECRET")
SECRETS = [os.environ[name].encode() for name in NAMES if os.environ.get(name)]

MAX_BODY_BYTES = 5_000_000
# In production, use a table with a unique key.
seen_ids = set()


def is_signed(body, signature):
    expected = [hmac.new(key, body, "sha256").hexdigest() for key in SECRETS]
    # As bytes: compare_digest raises on text that is not ASCII.
    sent = signature.encode()
    return any(hmac.compare_digest(one.encode(), sent) for one in expected)


def handle(event):
    # In production, store the event for a worker to process.
    print(f"Handled {event['eventType']}", flush=True)


def receive(headers, stream):
    size = headers.get("content-length", "")
    if not size.isdecimal():
        return 411, "no content-length"
    if int(size) > MAX_BODY_BYTES:
        return 413, "too large"
    body = stream.read(int(size))
    if not is_signed(body, headers.get("x-hmac-signature-sha-256", "")):
        return 401, "bad signature"

    event_id = headers.get("ce-id")
    if not event_id:
        return 400, "no ce-id"
    if event_id in seen_ids:
        return 200, "duplicate"
    handle(json.loads(body))
    # Only now: if handling failed, the retry must get through.
    seen_ids.add(event_id)
    return 200, "accepted"


class Receiver(BaseHTTPRequestHandler):
    timeout = 10

    def do_POST(self):
        try:
            status, text = receive(self.headers, self.rfile)
        except Exception:
            traceback.print_exc()
            status, text = 500, "failed"
        self.send_response(status)
        self.end_headers()
        self.wfile.write(text.encode())


port = int(os.environ.get("PORT") or 8080)
server = HTTPServer(("127.0.0.1", port), Receiver)
address = f"http://127.0.0.1:{server.server_port}/webhooks"
print(f"Listening on {address}", flush=True)
server.serve_forever()
