% Run by workspaces.m, among its caller's variables.
output_value = 2 * input_value;
