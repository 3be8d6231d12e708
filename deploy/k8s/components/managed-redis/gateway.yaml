apiVersion: apps/v1
kind: Deployment
metadata:
  name: bedside-gateway
spec:
  template:
    spec:
      containers:
        - name: bedside
          env:
            - name: REDIS_PASSWORD
              $patch: delete
            - name: BEDSIDE_REDIS_URL
              value: null
              valueFrom:
                secretKeyRef: {name: bedside, key: redis-url}
          volumeMounts:
            - {name: redis-ca, mountPath: /etc/bedside/redis, readOnly: true}
      volumes:
        # For a private authority, end the URL with ?ssl_ca_certs=/etc/bedside/redis/ca.crt
        - name: redis-ca
          secret: {secretName: bedside-redis-ca, optional: true}
