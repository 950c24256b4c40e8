TaskStatus:
  type: string
  description: Where a task stands. It ends as `completed` or `failed`. After that, only a `task-status-patched` event changes it, and only for a payroll task.
  enum: [queued, processing, failed, completed]
  x-stages: [[queued], [processing], [completed, failed]]
  x-enumDescriptions:
    queued: The task is accepted and has not started.
    processing: The task is signing in or doing its work. It may be waiting for the user.
    failed: The task ended without doing its work. The failure reason says why.
    completed: The task did its work.

SharedFailureReason:
  type: string
  description: A reason that a task of either product can fail with.
  enum:
    - bad-credentials
    - account-lockout
    - system-unavailable
    - device-disconnected
    - user-abandon
    - unknown-error
  x-enumDescriptions:
    bad-credentials: The username or password was refused.
    account-lockout: The account is locked after too many sign-in attempts.
    system-unavailable: The outside system is down or under maintenance.
    device-disconnected: The user's device went offline, or the app was force-closed, while the task needed it.
    user-abandon: The user left a verification prompt unanswered.
    unknown-error: The task failed for a cause that could not be identified.
  x-enumAdvice:
    bad-credentials: Have the user correct or reset it.
    account-lockout: Have the user unlock the account first.
    system-unavailable: Try again later.
    device-disconnected: Try again when the device is back online.
    user-abandon: Invite the user back when they have time to finish.
    unknown-error: Try once more, and then offer another way.

AuthenticationMethod:
  type: string
  description: How the task signed in.
  enum: [credentials, co-auth, linked-account]
  x-enumDescriptions:
    credentials: The user entered a username and password.
    co-auth: The user confirmed a code that was sent to their contact details on file.
    linked-account: A standing connection was used, without the user.

SharedSandboxUsername:
  type: string
  description: A test user of either product.
  enum:
    - test-good
    - test-bad
    - test-code-mfa
    - test-question-mfa
    - test-lockout
    - test-unavailable
    - test-unknown-error
  x-enumDescriptions:
    test-good: Signs in at once, and the task completes.
    test-bad: Is refused at sign-in, and the task fails with `bad-credentials`.
    test-code-mfa: Is asked for a one-time code. Any code passes, and the task completes.
    test-question-mfa: Is asked a security question. Any answer passes, and the task completes.
    test-lockout: Is locked out, and the task fails with `account-lockout`.
    test-unavailable: Meets an outage, and the task fails with `system-unavailable`.
    test-unknown-error: Signs in, and then the task fails with `unknown-error`.
  x-enumOutcomes:
    test-good: {}
    test-bad: { fails: bad-credentials, atSignIn: true }
    test-code-mfa: { prompt: code }
    test-question-mfa: { prompt: question }
    test-lockout: { fails: account-lockout, atSignIn: true }
    test-unavailable: { fails: system-unavailable, atSignIn: true }
    test-unknown-error: { fails: unknown-error }
