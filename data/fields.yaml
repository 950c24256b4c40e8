# What the coverage explorer compares. A field's full name is its category's id, a dot and its name.
noun: provider
fullPlural: payroll providers
recordKey: userLinkVerify

capabilities:
  - { id: userlink.directDeposit, label: Direct deposit }
  - { id: userlink.payrollData, label: Payroll data, impliedByFields: true }

categories:
  - id: income
    label: Income
    keywords: salary wage
    operation: getIncome
    within: data
    fields:
      - income
      - incomeType
      - annualIncome
      - hourlyIncome
      - netHourlyRate
      - payCycle
      - nextExpectedPayDate
      - currentPayPeriodStart
      - currentPayPeriodEnd
      - unpaidHoursInPayPeriod

  - id: statements
    label: Statements
    keywords: paystub payslip paycheck
    operation: getStatements
    within: data
    fields:
      - deductions.category
      - deductions.label
      - deductions.rawLabel
      - deductions.amount
      - deductions.ytdAmount
      - earnings.category
      - earnings.rawLabel
      - earnings.amount
      - earnings.ytdAmount
      - earnings.hours
      - earnings.rate
      - netAmountAdjustments.label
      - netAmountAdjustments.amount
      - reimbursements.label
      - reimbursements.amount
      - reimbursements.ytdAmount
      - employerContributions.label
      - employerContributions.amount
      - employerContributions.ytdAmount
      - employerContributions.type
      - date
      - payPeriodStartDate
      - payPeriodEndDate
      - grossAmount
      - netAmount
      - ytdGrossAmount
      - ytdNetAmount
      - paymentMethod
      - hours
      - paystub

  - id: accounts
    label: Deposit Accounts
    keywords: direct bank
    operation: getDepositAccounts
    within: data
    fields:
      - routingNumber
      - accountNumber
      - type
      - bankName
      - distributionType
      - distributionAmount

  - id: employment
    label: Employment
    keywords: job
    operation: getEmployment
    within: data
    fields:
      - employeeType
      - employmentStatus
      - jobTitle
      - startDate
      - minimumMonthsOfEmployment
      - weeklyHours
      - employer.name
      - employer.address.line1
      - employer.address.line2
      - employer.address.city
      - employer.address.state
      - employer.address.postalCode
      - employer.address.country

  - id: taxes
    label: Taxes
    operation: getTaxes
    within: data
    fields:
      - { name: w2.year, property: year }
      - { name: w2.totalWages, property: totalWages }
      - { name: w2.form, property: form }
      - { name: w2.parsedData, property: parsedData }
      - { name: 1099.year, property: year }
      - { name: 1099.totalWages, property: totalWages }
      - { name: 1099.form, property: form }

  - id: identity
    label: Identity
    operation: getIdentity
    within: data
    fields:
      - firstName
      - lastName
      - dateOfBirth
      - email
      - phone
      - ssn
      - address
      - city
      - state
      - postalCode

  - id: timesheets
    label: Timesheets
    keywords: shift hours
    operation: getTimesheets
    within: data
    fields:
      - type
      - duration
      - date
      - clockedIn
      - clockedOut
