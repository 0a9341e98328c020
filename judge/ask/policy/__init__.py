"""Questions of policy and of the general rules, answered from the digest."""
