SharedInteractionName:
  type: string
  description: An interaction of either product.
  enum:
    - Initialized Transact
    - Viewed Search By Company Page
    - Search By Company
    - Selected Company From Search By Company Page
    - Viewed Zero Search Results From Search By Company Page
    - Viewed Login Page
    - Clicked Continue From Form On Login Page
    - Clicked Button To Start Authentication
    - Clicked Continue From Form On Interrupt Page
    - Clicked External Login Recovery Link From Login Help Page
    - Viewed Task Completed Page
    - Viewed Task Failed Page
    - Viewed Access Unauthorized Page
    - Viewed Expired Token Page
  x-enumDescriptions:
    Initialized Transact: Transact loaded and accepted the configuration.
    Viewed Search By Company Page: The company search was shown.
    Search By Company: The user searched for a company.
    Selected Company From Search By Company Page: The user chose a company from the results.
    Viewed Zero Search Results From Search By Company Page: A search found nothing.
    Viewed Login Page: The sign-in form was shown.
    Clicked Continue From Form On Login Page: The user submitted the sign-in form.
    Clicked Button To Start Authentication: The user confirmed, and sign-in began.
    Clicked Continue From Form On Interrupt Page: The user answered an extra prompt, such as a one-time code.
    Clicked External Login Recovery Link From Login Help Page: The user left to recover a username or password.
    Viewed Task Completed Page: The success screen was shown.
    Viewed Task Failed Page: The failure screen was shown.
    Viewed Access Unauthorized Page: The public token was refused.
    Viewed Expired Token Page: The public token had expired.

CloseReason:
  type: string
  description: Why Transact closed before the flow was finished.
  enum: [zero-search-results, task-pending, expired-token, unauthorized, unknown]
  x-enumDescriptions:
    zero-search-results: The user left after a search found nothing. Offer a manual route.
    task-pending: >-
      The user left while a task was running. It goes on, and its outcome arrives by webhook.
    expired-token: The public token had expired. Create a new one and open Transact again.
    unauthorized: The public token was refused. Check that it belongs to this environment.
    unknown: The user closed Transact at another point.

LoadError:
  type: string
  description: Why a native SDK could not show Transact.
  enum: [unableToConnectToTransact, invalidConfig, unknownError]
  x-enumDescriptions:
    unableToConnectToTransact: The device could not reach the Transact host. Try again when it is online.
    invalidConfig: >-
      The configuration lacks a required option or has a wrong value. Correct it first.
    unknownError: Loading failed for another cause. One retry may help.

CloseEvent:
  type: object
  description: What `onClose` receives when the user leaves before the end.
  required: [reason]
  properties:
    reason:
      $ref: '#/CloseReason'
    handoff:
      type: string
      description: >-
        The screen that your app should now draw, if you asked for that handoff. Only userlink has handoffs.
      enum: [exit-prompt, high-latency]
  examples:
    - reason: task-pending

FinishEvent:
  type: object
  description: >-
    What `onFinish` receives when the user reaches the end. Confirm the outcome on your server before you act on it.
  properties:
    taskId:
      type: string
      description: The id of the last task.
      examples: [65f0a2e97be2d90013a4c8d2]
    handoff:
      type: string
      description: >-
        The screen that your app should now draw, if you asked for that handoff. Only userlink has handoffs.
      enum: [authentication-success]
  examples:
    - taskId: 65f0a2e97be2d90013a4c8d2

OpenUrlEvent:
  type: object
  description: >-
    What `onOpenUrl` receives on the web when the user follows a link out of Transact. Open it in a new tab.
  required: [url]
  properties:
    url:
      type: string
      format: uri
      description: The address to open.
      examples: ['https://login.example.com/forgot-password']

DataRequestContext:
  type: object
  description: The task that is waiting for data.
  required: [taskId, taskWorkflowId, userId, identifier]
  properties:
    taskId:
      type: string
      description: The id of the waiting task.
      examples: [65f0a2e97be2d90013a4c8d2]
    taskWorkflowId:
      type: string
      description: The id of its workflow.
      examples: [65f0a2e87be2d90013a4c8c7]
    userId:
      type: string
      description: The id that %brand% gave the user.
      examples: [65f0a1c47be2d90013a4c801]
    identifier:
      $ref: ./common.yaml#/UserIdentifier
