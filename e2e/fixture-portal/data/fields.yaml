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
    fields: [income, incomeType, annualIncome, hourlyIncome, netHourlyRate, payCycle, nextExpectedPayDate, currentPayPeriodStart, currentPayPeriodEnd, unpaidHoursInPayPeriod]
  - id: statements
    label: Statements
    keywords: paystub payslip paycheck
    fields: [deductions.category, deductions.label, deductions.rawLabel, deductions.amount, deductions.ytdAmount, earnings.category, earnings.rawLabel, earnings.amount, earnings.ytdAmount, earnings.hours, earnings.rate, netAmountAdjustments.label, netAmountAdjustments.amount, reimbursements.label, reimbursements.amount, reimbursements.ytdAmount, employerContributions.label, employerContributions.amount, employerContributions.ytdAmount, employerContributions.type, date, payPeriodStartDate, payPeriodEndDate, grossAmount, netAmount, ytdGrossAmount, ytdNetAmount, paymentMethod, hours, paystub]
  - id: accounts
    label: Deposit Accounts
    keywords: direct bank
    fields: [routingNumber, accountNumber, type, bankName, distributionType, distributionAmount]
  - id: employment
    label: Employment
    keywords: job
    fields: [employeeType, employmentStatus, jobTitle, startDate, minimumMonthsOfEmployment, weeklyHours, employer.name, employer.address.line1, employer.address.line2, employer.address.city, employer.address.state, employer.address.postalCode, employer.address.country]
  - id: taxes
    label: Taxes
    fields: [w2.year, w2.totalWages, w2.form, w2.parsedData, 1099.year, 1099.totalWages, 1099.form]
  - id: identity
    label: Identity
    fields: [firstName, lastName, dateOfBirth, email, phone, ssn, address, city, state, postalCode]
  - id: timesheets
    label: Timesheets
    keywords: shift hours
    fields: [type, duration, date, clockedIn, clockedOut]
