#include "stack.h"

#include <gtest/gtest.h>

TEST(Stack, StartsEmpty) { EXPECT_EQ(Stack().size(), 0); }

TEST(Stack, GivesBackTheLastValue) {
    Stack stack;
    stack.push(1);
    stack.push(2);
    EXPECT_EQ(stack.pop(), 2);
    EXPECT_EQ(stack.size(), 1);
}

TEST(Stack, Grows) {
    Stack stack;
    for (int value = 0; value < 100000; ++value) stack.push(value);
    EXPECT_EQ(stack.pop(), 99999);
}
