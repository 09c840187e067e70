#include <stack>

struct Stack : std::stack<int> {};
