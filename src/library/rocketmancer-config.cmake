# Defines rocketmancer::rocketmancer, which depends on no other package.
include("${CMAKE_CURRENT_LIST_DIR}/rocketmancer-targets.cmake")
