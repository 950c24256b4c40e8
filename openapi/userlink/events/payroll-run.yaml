payroll-run-created:
  post:
    tags: [Payroll run events]
    operationId: payrollRunCreated
    summary: Payroll run created
    description: Fires when a refresh finds a new payroll run. Its amounts can still change.
    x-scopes: [employer-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/EmployerEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: payroll-run-created
                  data:
                    type: object
                    description: The run.
                    required: [employerId, payrollRun]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      payrollRun:
                        $ref: ../schemas/employer.yaml#/PayrollRun
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

payroll-run-updated:
  post:
    tags: [Payroll run events]
    operationId: payrollRunUpdated
    summary: Payroll run updated
    description: >-
      Fires when the dates, employees or amounts of a run change before it is processed.
    x-scopes: [employer-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/EmployerEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: payroll-run-updated
                  data:
                    type: object
                    description: The run.
                    required: [employerId, payrollRun]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      payrollRun:
                        $ref: ../schemas/employer.yaml#/PayrollRun
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

payroll-run-processed:
  post:
    tags: [Payroll run events]
    operationId: payrollRunProcessed
    summary: Payroll run processed
    description: >-
      Fires when the employer submits a run. Its amounts are final, but the money has not yet moved.
    x-scopes: [employer-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/EmployerEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: payroll-run-processed
                  data:
                    type: object
                    description: The run.
                    required: [employerId, payrollRun]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      payrollRun:
                        $ref: ../schemas/employer.yaml#/PayrollRun
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

payroll-run-paid:
  post:
    tags: [Payroll run events]
    operationId: payrollRunPaid
    summary: Payroll run paid
    description: >-
      Fires when the payroll system shows that the employees of a run have been paid.
    x-scopes: [employer-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/EmployerEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: payroll-run-paid
                  data:
                    type: object
                    description: The run.
                    required: [employerId, payrollRun]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      payrollRun:
                        $ref: ../schemas/employer.yaml#/PayrollRun
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

payroll-run-reversed:
  post:
    tags: [Payroll run events]
    operationId: payrollRunReversed
    summary: Payroll run reversed
    description: >-
      Fires when a paid run is taken back. Undo anything that you based on it; a corrected run arrives with a new id.
    x-scopes: [employer-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/EmployerEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: payroll-run-reversed
                  data:
                    type: object
                    description: The run.
                    required: [employerId, payrollRun]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      payrollRun:
                        $ref: ../schemas/employer.yaml#/PayrollRun
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

payroll-run-cancelled:
  post:
    tags: [Payroll run events]
    operationId: payrollRunCancelled
    summary: Payroll run cancelled
    description: Fires when a run is withdrawn before anyone is paid.
    x-scopes: [employer-link]
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: ./envelope.yaml#/EmployerEvent
              - type: object
                required: [eventType, data]
                properties:
                  eventType:
                    type: string
                    description: The name of the event.
                    const: payroll-run-cancelled
                  data:
                    type: object
                    description: The run.
                    required: [employerId, payrollRun]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      payrollRun:
                        $ref: ../schemas/employer.yaml#/PayrollRun
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
