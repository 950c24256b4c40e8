apiKey:
  type: apiKey
  in: header
  name: x-api-key
  x-sandbox-requests-per-minute: 120
  description: >-
    Your API key, from the console. Each environment has its own. Send it with the API secret.

apiSecret:
  type: apiKey
  in: header
  name: x-api-secret
  description: >-
    One of your API secrets. Keep it on your servers and out of apps and browsers.

publicToken:
  type: apiKey
  in: header
  name: x-public-token
  x-sandbox-requests-per-minute: 60
  description: >-
    A short-lived token for one user. It is safe in an app or a browser and reaches only the data of that user.
