employee-created:
  post:
    tags: [Employee events]
    operationId: employeeCreated
    summary: Employee created
    description: >-
      Fires when a refresh finds a new employee. After the first connection, it fires once for each employee already in payroll.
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
                    const: employee-created
                  data:
                    type: object
                    description: The new employee.
                    required: [employerId, employee]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      employee:
                        $ref: ../schemas/employer.yaml#/Employee
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

employee-updated:
  post:
    tags: [Employee events]
    operationId: employeeUpdated
    summary: Employee updated
    description: >-
      Fires when a refresh finds a change to an employee's details. Termination and rehiring have their own events.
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
                    const: employee-updated
                  data:
                    type: object
                    description: The employee after the change.
                    required: [employerId, employee, changedFields]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      employee:
                        $ref: ../schemas/employer.yaml#/Employee
                      changedFields:
                        type: array
                        description: The names of the fields that changed.
                        items:
                          type: string
                        examples: [[jobTitle]]
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

employee-terminated:
  post:
    tags: [Employee events]
    operationId: employeeTerminated
    summary: Employee terminated
    description: >-
      Fires when the payroll system shows that an employee has left. A final paycheck can still follow.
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
                    const: employee-terminated
                  data:
                    type: object
                    description: The employee who left.
                    required: [employerId, employee, terminationDate]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      employee:
                        $ref: ../schemas/employer.yaml#/Employee
                      terminationDate:
                        type: string
                        format: date
                        description: The last day of work.
                        examples: ['2026-03-06']
          example:
            eventType: employee-terminated
            eventTime: '2026-03-09T14:32:10Z'
            user:
              _id: 65f0a1c47be2d90013a4c801
              identifier: user-1042
            company:
              _id: 64b7e5d21c9fa80008d3b6a4
              name: Larkspur Grocers
            product: employerLinkVerify
            data:
              employerId: 65e8c7f35ad1b40021f7e350
              employee:
                _id: 65e8c8a15ad1b40021f7e4b7
                firstName: Dana
                lastName: Okafor
                email: dana.okafor@example.com
                jobTitle: Inventory Lead
                employeeType: fulltime
                employmentStatus: terminated
                startDate: '2023-01-09'
              terminationDate: '2026-03-06'
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

employee-rehired:
  post:
    tags: [Employee events]
    operationId: employeeRehired
    summary: Employee rehired
    description: >-
      Fires when a terminated employee becomes active again. They keep their `_id`, but earlier deductions do not resume.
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
                    const: employee-rehired
                  data:
                    type: object
                    description: The employee who returned.
                    required: [employerId, employee, rehireDate]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      employee:
                        $ref: ../schemas/employer.yaml#/Employee
                      rehireDate:
                        type: string
                        format: date
                        description: The first day back.
                        examples: ['2026-03-09']
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged

employee-deleted:
  post:
    tags: [Employee events]
    operationId: employeeDeleted
    summary: Employee deleted
    description: >-
      Fires when an employee record is gone from the payroll system, usually because it was entered by mistake.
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
                    const: employee-deleted
                  data:
                    type: object
                    description: The record that is gone.
                    required: [employerId, employeeId]
                    properties:
                      employerId:
                        $ref: ../schemas/employer.yaml#/EmployerId
                      employeeId:
                        type: string
                        description: The id that the employee had.
                        examples: [65e8c8a15ad1b40021f7e4b7]
    responses:
      '200':
        $ref: ../../shared/responses.yaml#/Acknowledged
