# In no kustomization, so that `kubectl delete -k` leaves the Secret and Redis's volume alone.
apiVersion: v1
kind: Namespace
metadata:
  name: bedside
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
