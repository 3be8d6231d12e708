"""gRPC plumbing: the back ends' server, the gateway's client, and the wire form of opinions."""
