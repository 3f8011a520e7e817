# An LLVM 22 back end that stock tools load. Written by gpudsl.
#
#   cmake -S . -B build && cmake --build build -j
#   llc -load=build/libNAME.so -march=NAME file.ll
cmake_minimum_required(VERSION 3.20)
project(GpuBackend CXX)
include(generated/Name.cmake)

find_program(LLVM_CONFIG NAMES llvm-config-22 llvm-config REQUIRED)
foreach(what version bindir includedir libdir has-rtti assertion-mode)
  execute_process(COMMAND ${LLVM_CONFIG} --${what} OUTPUT_VARIABLE llvm_${what}
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()
if(NOT llvm_version MATCHES "^22\\.")
  message(FATAL_ERROR "${LLVM_CONFIG} is of LLVM ${llvm_version}. Set LLVM_CONFIG to that of LLVM 22.")
endif()
find_program(LLVM_TBLGEN llvm-tblgen PATHS ${llvm_bindir} NO_DEFAULT_PATH REQUIRED)
find_program(CLANG clang PATHS ${llvm_bindir} NO_DEFAULT_PATH REQUIRED)
find_library(LIBLLVM NAMES LLVM-22 LLVM PATHS ${llvm_libdir} NO_DEFAULT_PATH REQUIRED)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
function(tablegen output action)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${LLVM_TBLGEN} ${action} -I ${llvm_includedir} -I ${here} ${here}/Backend.td -o ${output}
    DEPENDS Backend.td generated/Gpu.td generated/Frames.td
    VERBATIM)
endfunction()
tablegen(GpuGenRegisterInfo.inc -gen-register-info)
tablegen(GpuGenInstrInfo.inc -gen-instr-info)
tablegen(GpuGenSubtargetInfo.inc -gen-subtarget)
tablegen(GpuGenDAGISel.inc -gen-dag-isel)

# Any target with 32-bit pointers would do: only the functions' IR is kept.
add_custom_command(
  OUTPUT runtime.bc
  COMMAND ${CLANG} --target=riscv32 -march=rv32im -O2 -std=c23 -ffreestanding -fno-builtin
          -fno-jump-tables -fno-unroll-loops -emit-llvm -c ${here}/runtime.c -o runtime.bc
  DEPENDS runtime.c
  VERBATIM)

set(machine_code Instructions.cpp Parser.cpp Assembler.cpp Disassembler.cpp Objects.cpp
                 MachineCode.cpp)
set(code_generator Compiler.cpp Legalizer.cpp Calls.cpp Selector.cpp InstrInfo.cpp Frames.cpp
                   Macros.cpp Runtime.cpp)
add_library(backend SHARED ${code_generator} ${machine_code} generated/gpu.c runtime.bc
            GpuGenRegisterInfo.inc GpuGenInstrInfo.inc GpuGenSubtargetInfo.inc GpuGenDAGISel.inc)

# LLVM's headers take most of the time, so the files are compiled as two.
set_source_files_properties(${machine_code} PROPERTIES UNITY_GROUP machine_code)
set_source_files_properties(${code_generator} PROPERTIES UNITY_GROUP code_generator
                            OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/runtime.bc)
set_source_files_properties(generated/gpu.c PROPERTIES LANGUAGE CXX)
set_target_properties(backend PROPERTIES
  OUTPUT_NAME ${backend_name} UNITY_BUILD ON UNITY_BUILD_MODE GROUP CXX_STANDARD 17
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_include_directories(backend SYSTEM PRIVATE ${llvm_includedir})
target_include_directories(backend PRIVATE ${here} ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(backend PRIVATE -fno-exceptions)
target_link_libraries(backend PRIVATE ${LIBLLVM})

# LLVM's classes differ with these two settings, so they must be as LLVM was built.
if(NOT llvm_has-rtti)
  target_compile_options(backend PRIVATE -fno-rtti)
endif()
if(llvm_assertion-mode)
  target_compile_options(backend PRIVATE -UNDEBUG)
else()
  target_compile_definitions(backend PRIVATE NDEBUG)
endif()
