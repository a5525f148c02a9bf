function r = declared_otherwise(x)
r = [local(x) ' ' secret()];
return

function r = local(x)
r = upper(x);
