# Production, with its records in a Redis that someone else runs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: bedside

resources:
  - ../production

components:
  - ../../components/managed-redis
