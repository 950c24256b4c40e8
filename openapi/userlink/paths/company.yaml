searchCompanies:
  post:
    tags: [Company]
    operationId: searchCompanies
    summary: Search companies
    description: >-
      Finds employers, payroll systems and merchants by name, best match first. Small spelling mistakes are tolerated. Use it to build your own search screen, then pass the chosen `_id` to Transact as a deep link. Companies tagged `manual-deposits` are left out.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            properties:
              query:
                type: string
                description: The name, or its start. Without it, the most chosen companies are returned.
                minLength: 1
                maxLength: 100
              products:
                type: array
                description: Return only companies that support all of these products.
                items:
                  $ref: ../schemas/company.yaml#/AnyProduct
              scopes:
                type: array
                description: Return only companies in one of these scopes.
                items:
                  $ref: ../../shared/common.yaml#/Scope
              tags:
                type: array
                description: Return only companies with one of these tags.
                items:
                  $ref: ../../shared/common.yaml#/CompanyTag
              excludedTags:
                type: array
                description: Leave out companies with any of these tags.
                items:
                  $ref: ../../shared/common.yaml#/CompanyTag
              connectorId:
                type: string
                description: Return only companies that use this payroll system.
              franchiseParent:
                type: string
                description: Return only the franchises of the company with this id.
              limit:
                type: integer
                description: The most companies to return.
                minimum: 1
                maximum: 100
                default: 25
          example:
            query: Larkspur
            products: [deposit]
            scopes: [user-link]
    responses:
      '200':
        description: The matches. The list is empty if there are none.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  type: array
                  description: The matching companies.
                  items:
                    $ref: ../schemas/company.yaml#/CompanyListing
            examples:
              employer:
                summary: Employer
                value:
                  data:
                    - _id: 64b7e5d21c9fa80008d3b6a4
                      name: Larkspur Grocers
                      branding:
                        color: '#2f6f5e'
                        logo:
                          url: https://cdn.example.com/logos/7f3a91.svg
                          backgroundColor: '#ffffff'
                      status: operational
                      tags: []
                      availableProducts: [deposit, verify, tax]
                      availableActions: []
                      managedBy: []
                      hasAlternativeConnectors: false
              merchant:
                summary: Merchant
                value:
                  data:
                    - _id: 64c2f9b83e7ad10009c5d771
                      name: Moonreel
                      status: operational
                      tags: [subscription, streaming]
                      availableProducts: [switch, present, manage]
                      availableActions:
                        - id: 65f1b4d28c3fe20017b9a2f6
                          type: cancel-plan
                      managedBy: []
      '400':
        $ref: ../../shared/responses.yaml#/BadRequest
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '422':
        $ref: ../../shared/responses.yaml#/ValidationFailed
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError

getCompany:
  get:
    tags: [Company]
    operationId: getCompany
    summary: Get a company
    description: >-
      Returns a company with its payroll systems and the products that work for it now. Check it before you deep link to a company that you stored earlier.
    security:
      - apiKey: []
        apiSecret: []
      - publicToken: []
    parameters:
      - name: companyId
        in: path
        required: true
        description: The `_id` of a company from search.
        schema:
          type: string
        example: 64b7e5d21c9fa80008d3b6a4
    responses:
      '200':
        description: The company.
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties:
                data:
                  $ref: ../schemas/company.yaml#/CompanyDetails
      '400':
        $ref: ../../shared/responses.yaml#/BadRequest
      '401':
        $ref: ../../shared/responses.yaml#/Unauthorized
      '404':
        $ref: ../../shared/responses.yaml#/NotFound
      '429':
        $ref: ../../shared/responses.yaml#/TooManyRequests
      '500':
        $ref: ../../shared/responses.yaml#/ServerError
