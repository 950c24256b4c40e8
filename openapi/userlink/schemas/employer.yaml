EmployerId:
  type: string
  description: The id of the connected employer.
  examples: [65e8c7f35ad1b40021f7e350]

Employee:
  type: object
  description: A worker in the employer's payroll system.
  required: [_id, firstName, lastName, employmentStatus]
  properties:
    _id:
      type: string
      description: The id of the employee.
      examples: [65e8c8a15ad1b40021f7e4b7]
    firstName:
      type: string
      description: The given name.
      examples: [Dana]
    lastName:
      type: string
      description: The family name.
      examples: [Okafor]
    email:
      type: string
      format: email
      description: The email address on file.
      examples: [dana.okafor@example.com]
    jobTitle:
      type: string
      description: The job title.
      examples: [Inventory Lead]
    employeeType:
      type: string
      description: Whether the job is full-time or part-time.
      enum: [fulltime, parttime]
    employmentStatus:
      type: string
      description: Whether the employee still holds the job.
      enum: [active, terminated]
    startDate:
      type: string
      format: date
      description: The first day of work.
      examples: ['2023-01-09']

PayrollRun:
  type: object
  description: One payday of the employer. Amounts are in US dollars.
  required: [_id, type, payDate]
  properties:
    _id:
      type: string
      description: The id of the run.
      examples: [65eb1d405ad1b40021f7f902]
    type:
      type: string
      description: Whether the run is on the usual schedule.
      enum: [regular, off-cycle]
    payDate:
      type: string
      format: date
      description: The payday.
      examples: ['2026-03-06']
    payPeriodStartDate:
      type: string
      format: date
      description: The first day of the pay period.
      examples: ['2026-02-16']
    payPeriodEndDate:
      type: string
      format: date
      description: The last day of the pay period.
      examples: ['2026-03-01']
    employeeCount:
      type: integer
      description: The number of employees in the run.
      minimum: 0
      examples: [42]
    grossAmount:
      type: number
      description: >-
        The total pay before deductions. It is an estimate until the run is processed.
      examples: [96180]
    netAmount:
      type: number
      description: The total take-home pay. It is an estimate until the run is processed.
      examples: [74925.4]

EmployeeDeduction:
  type: object
  description: A deduction from an employee's pay, as it was requested.
  properties:
    label:
      type: string
      description: The text on the pay statement.
      examples: [Retirement savings]
    calculation:
      type: string
      description: Whether `amount` is in US dollars or a percentage of gross pay.
      enum: [fixed, percent]
    category:
      type: string
      description: What the deduction is for, such as `retirement` or `insurance`.
      examples: [retirement]
    categoryType:
      type: string
      description: Whether it is taken before or after tax.
      enum: [pre-tax, post-tax]
    amount:
      type: number
      description: The US dollars, or the percentage, taken from each paycheck.
      examples: [50]
    startDate:
      type: string
      format: date
      description: The first payday to which it applies.
      examples: ['2026-03-20']
