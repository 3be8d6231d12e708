# The base, with its rules on a ChatScript server that you run.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: bedside

resources:
  - ../../base

components:
  - ../../components/external-chatscript
