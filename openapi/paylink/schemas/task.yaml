Merchant:
  type: object
  description: A merchant or subscription service.
  required: [_id, name]
  properties:
    _id:
      type: string
      description: The id of the company.
      examples: [64c2f9b83e7ad10009c5d771]
    name:
      type: string
      description: The name to show.
      examples: [Moonreel]
    branding:
      $ref: ../../shared/common.yaml#/Branding

BillingPartner:
  type: object
  description: >-
    The partner that bills on the merchant's behalf, such as an app store. It is absent when the merchant bills the user itself.
  required: [_id, name]
  properties:
    _id:
      type: string
      description: The id of the partner company.
      examples: [64c2fa413e7ad10009c5d7e3]
    name:
      type: string
      description: The name to show.
      examples: [Pebblegate App Store]
    branding:
      $ref: ../../shared/common.yaml#/Branding

PaylinkProduct:
  type: string
  description: The product that a task runs.
  enum: [switch, present, paylink]
  x-enumDescriptions:
    switch: Changes the payment method on file.
    present: Reads bills, plans and usage.
    paylink: Runs an action on an account, such as a cancellation.

MerchantFailureReason:
  type: string
  description: A reason that only a merchant task can fail with.
  enum:
    - auth-expired
    - subscription-inactive
    - subscription-managed-by-partner-provider
    - payment-method-locked
    - payment-method-not-supported
    - payment-method-insufficient-funds
    - payment-method-limit-reached
    - payment-method-declined
    - payment-token-expired
    - payment-switch-unsuccessful
  x-enumDescriptions:
    auth-expired: The saved session with the merchant ended before the action ran.
    subscription-inactive: The account has no active subscription.
    subscription-managed-by-partner-provider: A partner, such as an app store, bills for the subscription.
    payment-method-locked: The merchant does not allow a change now, often because a payment is in progress.
    payment-method-not-supported: The merchant does not accept this kind of card or account.
    payment-method-insufficient-funds: The merchant's test charge failed for lack of funds.
    payment-method-limit-reached: The account holds as many payment methods as the merchant allows.
    payment-method-declined: The issuer declined the payment method.
    payment-token-expired: The stored card details expired before they were used.
    payment-switch-unsuccessful: The merchant took the form but did not save the new payment method.
  x-enumAdvice:
    auth-expired: Have the user sign in again.
    subscription-inactive: Ask whether the user pays under another login.
    subscription-managed-by-partner-provider: Run the task at the partner in `managedBy`.
    payment-method-locked: Try again in a day or two.
    payment-method-not-supported: Offer another payment method.
    payment-method-insufficient-funds: Try again after the account is funded.
    payment-method-limit-reached: Have the user remove one at the merchant.
    payment-method-declined: Correct its details or unblock it, and try again.
    payment-token-expired: Send the card again, and start a new task.
    payment-switch-unsuccessful: Try once more.

FailureReason:
  description: Why a task failed. It is present only on a failure.
  anyOf:
    - $ref: ../../shared/task.yaml#/SharedFailureReason
    - $ref: '#/MerchantFailureReason'

SandboxUsername:
  description: >-
    A username that selects a scenario in Sandbox. Any password passes. Add `@example.com` where the form asks for an email address.
  anyOf:
    - $ref: ../../shared/task.yaml#/SharedSandboxUsername
    - type: string
      description: A merchant test user.
      enum: [test-declined, test-inactive, test-partner-billed, test-auth-expired]
      x-enumDescriptions:
        test-declined: Has the new card refused, so a switch fails with `payment-method-declined`.
        test-inactive: Has no active plan, and the task fails with `subscription-inactive`.
        test-partner-billed: >-
          Pays through an app store, and the task fails with `subscription-managed-by-partner-provider`.
        test-auth-expired: Connects, but every later action fails with `auth-expired`.
      x-enumOutcomes:
        test-declined: { fails: payment-method-declined, operations: [switch] }
        test-inactive: { fails: subscription-inactive }
        test-partner-billed: { fails: subscription-managed-by-partner-provider, billedByPartner: true }
        test-auth-expired: { fails: auth-expired, operations: [action], disconnects: true }
