import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from "discord.js";
import type { Form } from "../screens/screen.js";
import { clip, cut } from "./clip.js";

const LIMITS = { title: 45, label: 45, hint: 100, value: 4000 };

export function toModal(form: Form<string>): APIModalInteractionResponseCallbackData {
  return {
    custom_id: form.action,
    title: clip(form.title, LIMITS.title),
    components: form.fields.map((field) => {
      const maxLength = Math.min(field.maxLength, LIMITS.value);
      return {
        type: ComponentType.Label,
        label: clip(field.label, LIMITS.label),
        description: field.hint ? clip(field.hint, LIMITS.hint) : undefined,
        component: {
          type: ComponentType.TextInput,
          custom_id: field.name,
          style: field.multiline ? TextInputStyle.Paragraph : TextInputStyle.Short,
          max_length: maxLength,
          required: field.required,
          value: field.value ? cut(field.value, maxLength) : undefined,
        },
      };
    }),
  };
}
