"""The classifier's gRPC service."""

from weakref import WeakValueDictionary

import grpc
import uvloop

from bedside.bundle import verify_bundle
from bedside.case import Case
from bedside.logs import configure_logs
from bedside.rpc.server import Workload, held, serve
from bedside.rpc.wire import scores_to_wire
from bedside.settings import BackEndSettings, read_settings
from bedside.shelf import Shelf
from bedside.v1 import classifier_pb2, classifier_pb2_grpc
from bedside_cnn.classifier import Classifier
from bedside_cnn.network import Network

SERVICE = classifier_pb2.DESCRIPTOR.services_by_name["Classifier"].full_name
