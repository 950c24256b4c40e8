PayrollFailureReason:
  type: string
  description: A reason that only a payroll task can fail with.
  enum:
    - account-setup-incomplete
    - account-unusable
    - automation-blocked
    - connection-error
    - distribution-not-supported
    - enrolled-in-paycard
    - expired
    - identity-not-found
    - no-data-found
    - product-not-supported
    - routing-number-not-supported
    - session-timeout
    - transaction-pending
    - work-status-terminated
  x-enumDescriptions:
    account-setup-incomplete: The user has not finished setting up their payroll account.
    account-unusable: The payroll system refused the bank account for this product.
    automation-blocked: The payroll system blocked the automated session.
    connection-error: The connection to the payroll system broke.
    distribution-not-supported: The payroll system does not allow this kind of split.
    enrolled-in-paycard: Pay goes to a paycard that cannot be replaced online.
    expired: The payroll password or saved session has expired.
    identity-not-found: Co-auth matched no worker to the personal details.
    no-data-found: The account holds none of the requested data.
    product-not-supported: The employer does not allow this product.
    routing-number-not-supported: The payroll system does not accept the routing number.
    session-timeout: The payroll system ended the session before the work was done.
    transaction-pending: An earlier change is still open in the payroll system.
    work-status-terminated: The user no longer works for this employer.
  x-enumAdvice:
    account-setup-incomplete: Have the user finish the setup first.
    account-unusable: Use another bank account.
    automation-blocked: Offer manual instructions. Trying again now fails too.
    connection-error: Try again.
    distribution-not-supported: Offer another kind of split, such as `total`.
    enrolled-in-paycard: Have the user ask their employer to end the enrollment.
    expired: Have the user renew it and sign in again.
    identity-not-found: Correct the details, or use a password sign-in.
    no-data-found: Try again after the first payday, or ask for a document.
    product-not-supported: Do not retry. Offer a manual route.
    routing-number-not-supported: Use another routing number.
    session-timeout: Try again.
    transaction-pending: Try again after it settles, often on the next payday.
    work-status-terminated: Do not retry. Ask about their current job.

FailureReason:
  description: Why a task failed. It is present only on a failure.
  anyOf:
    - $ref: ../../shared/task.yaml#/SharedFailureReason
    - $ref: '#/PayrollFailureReason'

SandboxUsername:
  description: >-
    A username that selects a scenario in Sandbox. Any password passes. Add `@example.com` where the form asks for an email address.
  anyOf:
    - $ref: ../../shared/task.yaml#/SharedSandboxUsername
    - type: string
      description: A payroll test user.
      enum: [test-no-split, test-paycard, test-no-data, test-terminated, test-variable-pay, test-missing-fields]
      x-enumDescriptions:
        test-no-split: >-
          Fails a `fixed` or `percent` deposit with `distribution-not-supported`. A `total` one completes.
        test-paycard: Is paid by paycard, so a deposit task fails with `enrolled-in-paycard`.
        test-no-data: Has not been paid yet, so a verify or tax task fails with `no-data-found`.
        test-terminated: >-
          Has left the employer. A tax task completes, and any other fails with `work-status-terminated`.
        test-variable-pay: Works other hours in each pay period, so the pay statements differ.
        test-missing-fields: >-
          Has no job title, start date, yearly income, hours, phone or email address on record.
      x-enumOutcomes:
        test-variable-pay: { variablePay: true }
        test-missing-fields:
          lacks: [jobTitle, startDate, annualIncome, weeklyHours, hours, phone, email]
        test-no-split: { fails: distribution-not-supported, distributions: [fixed, percent] }
        test-paycard: { fails: enrolled-in-paycard, operations: [deposit] }
        test-no-data: { fails: no-data-found, operations: [verify, tax] }
        test-terminated: { fails: work-status-terminated, operations: [deposit, verify] }

DistributionType:
  type: string
  description: How the share of each paycheck is set.
  enum: [total, fixed, percent]
  x-enumDescriptions:
    total: All of the pay that no other account takes.
    fixed: A number of US dollars from each paycheck.
    percent: A percentage of each paycheck.
  examples: [percent]

Distribution:
  type: object
  description: >-
    How much pay goes to the account. Companies that cannot honor it are left out of search. Without it, the user chooses.
  required: [type]
  properties:
    type:
      $ref: '#/DistributionType'
    amount:
      type: number
      description: >-
        US dollars for `fixed`, or a percentage up to 100 for `percent`. It is required for those two; leave it out for `total`.
      exclusiveMinimum: 0
      examples: [25]
    action:
      $ref: '#/DistributionAction'
    canUpdate:
      $ref: '#/CanUpdate'
  allOf:
    - if:
        properties:
          type:
            enum: [fixed, percent]
        unevaluatedProperties: true
      then:
        required: [amount]
        properties:
          amount:
            type: number
        unevaluatedProperties: true
    - if:
        properties:
          type:
            const: percent
        unevaluatedProperties: true
      then:
        properties:
          amount:
            maximum: 100
        unevaluatedProperties: true

TaskRequest:
  type: object
  description: One task of a workflow.
  required: [operation]
  properties:
    operation:
      type: string
      description: The product to run.
      enum: [deposit, verify, tax]
    distribution:
      $ref: '#/Distribution'
    onComplete:
      $ref: '#/AfterCompletion'
    onFail:
      $ref: '#/AfterFailure'

StartedWorkflow:
  type: object
  description: The ids of the work that was queued.
  required: [task, taskWorkflow]
  properties:
    task:
      type: string
      description: The id of the first task.
      examples: [65f0a2e97be2d90013a4c8d2]
    taskWorkflow:
      type: string
      description: The id of the workflow. Every task event of the workflow carries it.
      examples: [65f0a2e87be2d90013a4c8c7]

TaskProgress:
  type: object
  description: The state of a task.
  required: [status, createdAt, payrollDataAvailable]
  properties:
    status:
      $ref: ../../shared/task.yaml#/TaskStatus
    createdAt:
      type: string
      format: date-time
      description: When the task was created.
      examples: ['2026-03-09T14:31:22Z']
    payrollDataAvailable:
      type: boolean
      description: Whether the data operations can return what this task read. Always `false` for a paylink task.
      examples: [false]
    failReason:
      description: Why the task failed. A paylink task gives one of the merchant reasons or a shared one.
      anyOf:
        - $ref: '#/FailureReason'
        - $ref: ../../paylink/schemas/task.yaml#/MerchantFailureReason

Task:
  description: One run of one product for one user.
  allOf:
    - type: object
      required: [_id, product, company]
      properties:
        _id:
          type: string
          description: The id of the task.
          examples: [65f0a2e97be2d90013a4c8d2]
        product:
          $ref: ./company.yaml#/Product
        taskWorkflow:
          type: string
          description: The id of the workflow that the task belongs to.
          examples: [65f0a2e87be2d90013a4c8c7]
        authentication:
          type: object
          description: How far sign-in has come.
          required: [authenticated]
          properties:
            authenticated:
              type: boolean
              description: Whether the payroll system has accepted the user.
              examples: [true]
            method:
              $ref: ../../shared/task.yaml#/AuthenticationMethod
            prompt:
              type: object
              description: >-
                A question that the task is waiting on. It is present only until it is answered.
              required: [_id, type, text]
              properties:
                _id:
                  type: string
                  description: The id to send with the answer.
                  examples: [65f0a2f47be2d90013a4c8e8]
                type:
                  type: string
                  description: Whether a one-time code or a security answer is wanted.
                  enum: [code, question]
                text:
                  type: string
                  description: The text to show to the user.
                  examples: [Enter the code sent to your phone.]
        company:
          $ref: ./company.yaml#/Company
    - $ref: '#/TaskProgress'

# Type generators take a property with a default as required, unless it stands behind a $ref.
DistributionAction:
  type: string
  description: Whether to add the account to payroll, change its share or remove it.
  enum: [create, update, delete]
  default: create

CanUpdate:
  type: boolean
  description: Whether the user may change the type and amount in Transact.
  default: false

AfterCompletion:
  type: string
  description: Whether to run the next task or end the workflow after this one completes.
  enum: [continue, finish]
  default: continue

AfterFailure:
  type: string
  description: Whether to run the next task or end the workflow after this one fails.
  enum: [continue, finish]
  default: continue
