CommonConfig:
  type: object
  description: The options of both products.
  required: [publicToken]
  properties:
    publicToken:
      type: string
      description: The token that your server created for this user.
      examples: [b7c1f0d2-4a6e-4c35-9d18-52e7a3f9c604]
    theme:
      type: object
      description: How Transact looks.
      properties:
        brandColor:
          type: string
          description: The color of buttons and highlights, as a CSS color.
          examples: ['#2f6f5e']
        overlayColor:
          type: string
          description: The color behind the dialog on the web, as a CSS color.
          examples: ['#10201c']
        dark:
          $ref: '#/DarkTheme'
        display:
          type: string
          description: >-
            Set it to `inline` to draw Transact inside the `container` element on the web. Without it, Transact opens as a dialog.
          enum: [inline]
        navigationOptions:
          type: object
          description: The controls in the top bar.
          properties:
            showBackButton:
              $ref: '#/ShowBackButton'
            showBackButtonText:
              $ref: '#/ShowBackButtonText'
            showCloseButton:
              $ref: '#/ShowCloseButton'
    language:
      $ref: '#/Language'
    metadata:
      $ref: ./common.yaml#/Metadata

# Type generators take a property with a default as required, unless it stands behind a $ref.
DarkTheme:
  type: boolean
  description: Whether to use the dark theme.
  default: false

ShowBackButton:
  type: boolean
  description: Whether to show the back button.
  default: true

ShowBackButtonText:
  type: boolean
  description: Whether to put a label beside the back arrow.
  default: false

ShowCloseButton:
  type: boolean
  description: >-
    Whether to show the close button. If you hide it, give the user another way out.
  default: true

Language:
  type: string
  description: 'The language of the screens: English or Spanish.'
  enum: [en, es]
  default: en
